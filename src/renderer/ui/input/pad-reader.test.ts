import { expect, it } from 'vitest'
import { BUTTONS, PadReader } from './pad-reader'

const holding = (...names) => ({
  buttons: BUTTONS.map((name) => ({ pressed: names.includes(name) })),
  axes: [0, 0],
})
const leaning = (x, y) => ({ buttons: [], axes: [x, y] })

/** The presses of one state after another, 10 ms apart. */
const read = (states, reader = new PadReader()) =>
  states.flatMap((state, index) => reader.read([state], index * 10))
const buttons = (states, reader?) => read(states, reader).map(({ button }) => button)

it('presses once, then repeats after a pause', () => {
  const presses = read(Array(70).fill(holding('Up')))
  expect(presses.map(({ timeStamp, repeat }) => [timeStamp, repeat])).toEqual([
    [0, false],
    [380, true],
    [510, true],
    [640, true],
  ])
})

it('ignores a stick that drifts, and one that trembles at the edge presses once', () => {
  expect(buttons([leaning(0.3, -0.4), leaning(0.5, 0)])).toEqual([])
  expect(buttons([0.65, 0.55, 0.65, 0.2, 0.7].map((x) => leaning(x, 0)))).toEqual([
    'Right',
    'Right',
  ])
})

it('makes one move of a diagonal, and of a thumb that rolls', () => {
  expect(buttons([leaning(0.65, -0.75), leaning(0.75, -0.65)])).toEqual(['Up'])
  expect(buttons([holding('Right'), holding('Up', 'Right'), holding()])).toEqual(['Right'])
})

it('ignores what was already down until it is pressed afresh', () => {
  const reader = new PadReader()
  reader.ignoreHeld([holding('B')])
  expect(buttons(Array(99).fill(holding('B')), reader)).toEqual([])
  expect(buttons([holding(), holding('B')], reader)).toEqual(['B'])
})
