import { expect, it } from 'vitest'
import { measure } from './layout'

it.each([0, 14])(
  'gives a board in a box of %i pixels cells and walls that can be painted',
  (side) => {
    const { cell, wall } = measure({ rows: 5, columns: 5 }, side, side)
    expect(Math.min(cell, wall)).toBeGreaterThanOrEqual(1)
  },
)
