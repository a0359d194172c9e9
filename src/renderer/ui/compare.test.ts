import fc from 'fast-check'
import { expect, it } from 'vitest'
import { compare } from './compare'

const without = (lines, change) =>
  lines.filter((line) => line.change !== change).map(({ text }) => text)

it('shows the lines that are added and removed', () => {
  expect(compare('moveUp()\nshootBall()', 'moveDown()\nshootBall()\n')).toEqual([
    { change: 'removed', text: 'moveUp()' },
    { change: 'added', text: 'moveDown()' },
    { change: 'same', text: 'shootBall()' },
  ])
})

it('holds both programs whole, however far apart they are', () => {
  const expectBoth = (present, version) => {
    const lines = compare(present.join('\n'), version.join('\n'))
    expect([without(lines, 'added'), without(lines, 'removed')]).toEqual([present, version])
  }
  const program = fc.array(fc.constantFrom('a()', 'b()', '}'))
  fc.assert(fc.property(program, program, expectBoth))
  expectBoth(Array(9000).fill('a()'), Array(9000).fill('b()'))
})
