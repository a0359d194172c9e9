import { expect, test } from '@playwright/test'
import { CLASSES } from '../src/games/labyrinth/ids'
import { ADVENTURE } from '../src/games/labyrinth/tables/adventure'
import { careful, greedy, habit } from '../tests/support/labyrinth/adventurers'
import { measure } from '../tests/support/labyrinth/balance'
import { report } from './figures'

const SEEDS = 500

const total = (tally) => Object.values(tally).reduce((sum, count) => sum + count, 0)

function holdWithin(name, part, whole, [least, most]) {
  const percent = (100 * part) / whole
  report(`${name} (${least} to ${most})`, percent, '%')
  expect.soft(percent, name).toBeGreaterThanOrEqual(least)
  expect.soft(percent, name).toBeLessThanOrEqual(most)
}

/** Plays a script with each class, and holds it to the bands that all scripts share. */
function judge(script, wins) {
  const results = CLASSES.map((heroClass) => ({ heroClass, ...measure(script, heroClass, SEEDS) }))
  for (const { heroClass, won, diedOn, killers } of results) {
    const deaths = total(diedOn)
    holdWithin(`${heroClass}: wins`, won, SEEDS, wins)
    holdWithin(
      `${heroClass}: deaths below the first floor`,
      deaths - (diedOn[1] ?? 0),
      deaths,
      [50, 100],
    )
    holdWithin(`${heroClass}: deaths by a trap`, killers.trap ?? 0, deaths, [0, 10])
  }
  return results
}

test.describe.configure({ timeout: 30 * 60_000 })

test(`Adventure by habit, over ${SEEDS} seeds a class`, () => void judge(habit, [0, 10]))

test(`Adventure played greedily, over ${SEEDS} seeds a class`, () => void judge(greedy, [20, 45]))

test(`Adventure played carefully, over ${SEEDS} seeds a class`, () => {
  const results = judge(careful, [70, 90])
  const wins = results.map(({ won }) => won)
  holdWithin('Best class less worst', Math.max(...wins) - Math.min(...wins), SEEDS, [0, 15])
  for (const { heroClass, won, turns, perks, fightTurns, departures, skills } of results) {
    report(`${heroClass}: turns in a win`, turns / won, '')
    report(`${heroClass}: perks in a win`, perks / won, '')
    holdWithin(`${heroClass}: choices that are not the habit`, departures, fightTurns, [35, 100])
    for (const skill of ['attack', 'defend', ...ADVENTURE.classes[heroClass].skills])
      holdWithin(`${heroClass}: ${skill}`, skills[skill] ?? 0, fightTurns, [3, 50])
  }
})
