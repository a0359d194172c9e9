import { range } from '../src/base/lists'
import { CLASSES } from '../src/games/labyrinth/ids'
import { nextFloor } from '../src/games/labyrinth/rules'
import { begin, playOut, winRate } from '../tests/support/labyrinth/games'
import { careful, STRATEGIES } from '../tests/support/labyrinth/strategies'
import { test } from '../tests/window/fixture'

const SEEDS = 1000
const DESCENTS = 100
const FLOORS = 7

const inPercent = (share) => `${(share * 100).toFixed(1)}%`
const byClass = (figure) =>
  Object.fromEntries(CLASSES.map((heroClass) => [heroClass, figure(heroClass)]))

// The bands themselves are held by src/games/labyrinth/properties.test.ts.
test(`the three strategies, over ${SEEDS} seeds a class`, () => {
  const rows = Object.entries(STRATEGIES).map(([name, strategy]) => [
    name,
    byClass((heroClass) => inPercent(winRate(strategy, heroClass, SEEDS))),
  ])
  console.table(Object.fromEntries(rows))
})

function floorsWon(heroClass, seed) {
  let run = playOut(begin(heroClass, seed), careful)
  while (run.status === 'won') run = playOut(begin(heroClass, seed, nextFloor(run.state)), careful)
  return run.state.setup.floor - 1
}

test(`how deep careful play gets, over ${DESCENTS} seeds a class`, () => {
  const depths = byClass((heroClass) =>
    range(DESCENTS).map((seed) => floorsWon(heroClass, String(seed))),
  )
  const rows = range(FLOORS).map((above) => [
    `wins floor ${above + 1}`,
    byClass((heroClass) =>
      inPercent(depths[heroClass].filter((won) => won > above).length / DESCENTS),
    ),
  ])
  console.table(Object.fromEntries(rows))
})
