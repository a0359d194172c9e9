import fc from 'fast-check'
import { expect, it } from 'vitest'
import { pitchSchema } from '../../../../games/striker/kick-offs'
import { paint, resize, sizeOf, TOOLS } from './paint'

it('keeps each pace with its defender when another is put before it', () => {
  const drawing = { map: ['...^', 'P..DG'], paces: [3, 0] }
  expect(paint(drawing, 'roamer', [1, 1], 2)).toEqual({ map: ['...^', 'PD.DG'], paces: [2, 3, 0] })
})

it('keeps the keeper in front of the goal, wherever it is put and however long the pitch', () => {
  const kept = paint({ map: ['...', 'P..G'] }, 'keeper', [0, 0], 1)
  expect(kept.map).toEqual(['..KG', 'P..G'])
  expect(resize(kept, { rows: 2, columns: 4 }).map).toEqual(['...KG', 'P...G'])
})

it('always leaves a drawing that a level file may hold', () => {
  // Runners with any start are left out, since enough of them pass the limit on kick-offs.
  const tool = fc.constantFrom(...TOOLS.map(({ id }) => id).filter((id) => id !== 'roamer'))
  const side = fc.integer({ min: 2, max: 5 })
  const change = fc.oneof(
    fc.record({ rows: side, columns: side }),
    fc.tuple(tool, fc.nat(), fc.nat()),
  )
  fc.assert(
    fc.property(fc.array(change, { maxLength: 40, size: 'max' }), (changes) => {
      let drawing = { map: ['...', 'P..G'] }
      for (const each of changes) {
        const { rows, columns } = sizeOf(drawing)
        drawing = Array.isArray(each)
          ? paint(drawing, each[0], [each[1] % rows, each[2] % (columns + 1)], 2)
          : resize(drawing, each)
        pitchSchema.parse(drawing)
      }
    }),
  )
})
