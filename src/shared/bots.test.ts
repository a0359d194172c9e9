import { expect, it } from 'vitest'
import { describeBatch } from './bots'

it.each([
  [{ won: 979, played: 1000 }, '97.9%', 'Won 979 of 1,000 games (97.9%).'],
  [
    { won: 9, played: 10, stopped: { game: 10 } },
    'Stopped early',
    'Won 9 of 10 games. The batch stopped in game 10 of 1,000.',
  ],
  [{ won: 0, played: 1 }, 'Did not start', 'It could not start a game.'],
])('gives a rate only to a batch that was played to its end: %j', (batch, score, summary) => {
  const results = Array(batch.played).fill(0)
  expect(describeBatch({ games: 1000, results, ...batch })).toEqual({ score, summary })
})
