import { expect, it } from 'vitest'
import { nearestBox } from './spatial'

/** Each letter is a box that covers its cells. */
function neighbour(rows, from, direction) {
  const boxes = {}
  rows.forEach((row, y) =>
    Array.from(row, (name, x) => {
      if (name !== ' ')
        boxes[name] = { left: x, top: y, ...boxes[name], right: x + 1, bottom: y + 1 }
    }),
  )
  return Object.keys(boxes)[nearestBox(boxes[from], Object.values(boxes), direction)]
}

// prettier-ignore
const SCREEN = [
  'a        b',
  '          ',
  '  ccccc  d',
  '  e f g   ',
]

it.each([
  ['a', 'Right', 'b'],
  ['a', 'Down', 'c'],
  ['b', 'Down', 'd'],
  ['c', 'Down', 'f'],
  ['e', 'Right', 'f'],
  ['g', 'Up', 'c'],
  ['a', 'Up', undefined],
  ['d', 'Right', undefined],
])('from %s, %s leads to %s', (from, direction, to) => {
  expect(neighbour(SCREEN, from, direction)).toBe(to)
})
