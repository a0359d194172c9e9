import { expect, it } from 'vitest'
import { examples } from '../../../../tests/support/bots'
import { judgeIn, playGame, playGames } from '../../../../tests/support/judge'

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

it('has the same planner in Python', async () => {
  const planner = examples('escape', '.py').at(-1)
  const python = judgeIn('python')
  expect((await python.playGames('escape/hard', planner, 4)).won).toBe(4)
  expect((await python.playGame('escape/51', planner)).passed).toBe(true)
}, 120_000)
