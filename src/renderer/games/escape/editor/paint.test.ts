import fc from 'fast-check'
import { expect, it } from 'vitest'
import { roomFileSchema } from '../../../../games/escape/room-file'
import { describeCell, paint, resize, sizeOf, TOOLS } from './paint'

const room = { format: 1, game: 'escape', map: ['P..', '...', '..E'] }

it('lets an enemy stand on a plate, and takes it away under a wall', () => {
  const guarded = paint(paint(room, 'guard', [1, 1], 'x'), 'plate', [1, 1], 'y')
  expect(describeCell(guarded, [1, 1])).toBe('guard on ▲ triangle plate')
  expect(describeCell(paint(guarded, 'wall', [1, 1], 'x'), [1, 1])).toBe('wall')
})

it('always leaves a room that a file may hold', () => {
  // Plates and gates are left out, since each needs the other.
  const tool = fc.constantFrom(...TOOLS.map(({ id }) => id).filter((id) => !/plate|gate/.test(id)))
  const side = fc.integer({ min: 3, max: 5 })
  const change = fc.oneof(
    fc.record({ rows: side, columns: side }),
    fc.tuple(tool, fc.nat(), fc.nat()),
  )
  fc.assert(
    fc.property(fc.array(change, { maxLength: 40, size: 'max' }), (changes) => {
      let drawn = room
      for (const each of changes) {
        const { rows, columns } = sizeOf(drawn)
        drawn = Array.isArray(each)
          ? paint(drawn, each[0], [each[1] % rows, each[2] % columns], 'x')
          : resize(drawn, each)
        roomFileSchema.parse(drawn)
      }
    }),
  )
})
