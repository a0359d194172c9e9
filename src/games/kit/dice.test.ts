import { expect, it } from 'vitest'
import { diceFor } from './dice'
import { range } from '../../base/lists'

const rolls = (seed, label) => {
  const dice = diceFor(seed, label)
  return range(6).map(() => dice.pick(range(100)))
}

it('gives the rolls that stored runs rely on', () => {
  expect(rolls('ember-oak-41', 'turn 1')).toMatchInlineSnapshot(`
    [
      35,
      53,
      41,
      16,
      6,
      21,
    ]
  `)
})

it('rolls independently on neighbouring turns', () => {
  const PAIRS = 32_000
  const counts = Array(16).fill(0)
  const roll = (turn) => diceFor('seed', `turn ${turn}`).pick(range(4))
  for (let pair = 0; pair < PAIRS; pair++) counts[roll(2 * pair) * 4 + roll(2 * pair + 1)]++
  const expected = PAIRS / 16
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
  // The 99.9th percentile for 15 degrees of freedom.
  expect(chiSquare).toBeLessThan(37.7)
})

it('spends no roll on a certain outcome', () => {
  const dice = diceFor('seed', 'label')
  expect(dice.sample([{ value: 'sure', chance: 1 }])).toBe('sure')
  expect(dice.pick(range(100))).toBe(rolls('seed', 'label')[0])
})
