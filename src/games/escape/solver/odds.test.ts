import fc from 'fast-check'
import { expect, it } from 'vitest'
import { classic, crowded, mapped } from '../../../../tests/support/escape'
import { bruteForce } from '../../../../tests/support/escape-oracle'
import { rollsDice } from '../enemy-moves'
import { start } from '../state'
import { winChance } from './odds'

it.each([
  [7, 0],
  [8, 0.880138275],
  [12, 0.970032641],
])('wins the classic room within %i turns with a chance of %f', (turns, chance) => {
  expect(Math.abs(winChance(classic(), turns).value - chance)).toBeLessThan(1e-9)
})

it('agrees with brute force on tiny rooms of every tile and enemy', () => {
  const enemy = fc.record({
    at: fc.constantFrom([0, 2], [1, 1], [2, 2]),
    damage: fc.constantFrom(0, 1, 2, 'all'),
    habit: fc.constantFrom(
      { kind: 'bug' },
      { kind: 'monster', turnChance: 1 },
      { kind: 'bug', turnChance: 0.1, heading: 'W' },
      { kind: 'guard', route: 'WSE' },
      { kind: 'hunter' },
    ),
  })
  const tiles = fc.array(fc.constantFrom(...'...#KD^+'), { minLength: 5, maxLength: 5 })
  const uncertain = []
  fc.assert(
    fc.property(
      tiles,
      fc.array(enemy, { minLength: 1, maxLength: 2 }),
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 4, max: 5 }),
      ([a, b, c, d, e], enemies, health, most) => {
        const room = mapped(`P${a}. ${b}.${c} ${d}${e}E`, {
          health,
          enemies: enemies.map(({ habit, ...rest }) => ({ ...habit, ...rest })),
        })
        // Brute force over two sets of dice takes too long for a fifth turn.
        const turns = room.enemies.filter(rollsDice).length > 1 ? 4 : most
        const expected = bruteForce(start(room), turns)
        if (expected > 0 && expected < 0.999) uncertain.push(expected)
        expect(winChance(room, turns).value).toBeCloseTo(expected, 12)
      },
    ),
    { numRuns: 100 },
  )
  expect(uncertain.length).toBeGreaterThan(15)
})

it('says that a room is too large instead of guessing', () => {
  expect(winChance(classic({ rows: 40, columns: 40 }), 117).error).toContain(
    '12 million states a turn',
  )
  expect(winChance(classic({ rows: 7, columns: 7 }), 60).error).toContain(
    '300 million states in all',
  )
  expect(winChance(crowded(), 80).error).toContain('2.5 million steps of search')
  expect(winChance(classic(), 201).error).toBe('Exact odds look ahead 200 turns at most.')
})
