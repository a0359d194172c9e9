import { expect, it } from 'vitest'
import { examples } from '../../../../tests/support/bots'
import { playGame, playGames } from '../../../../tests/support/judge'

const [, , , PATHFINDER, PLANNER] = examples('escape')

it.each(['easy', 'medium', 'hard'])(
  'has an example that wins %s rooms by searching',
  async (difficulty) => {
    expect((await playGames(`escape/${difficulty}`, PLANNER, 8)).won).toBe(8)
  },
  60_000,
)

it('has one that does not search, and loses Hard rooms', async () => {
  expect((await playGames('escape/hard', PATHFINDER, 3)).won).toBe(0)
}, 60_000)

// The example has a model of the rules of its own, made from `look()` alone.
it.each([29, 36, 39, 42, 45, 51])('shows a bot enough to plan room %i', async (number) => {
  expect((await playGame(`escape/${number}`, PLANNER)).passed).toBe(true)
})
