import { range } from '../src/base/lists'
import { examples, LOOKING_BOT } from '../tests/support/bots'
import { expect, test } from '../tests/window/fixture'
import { median, report } from './figures'
import { measureCommand } from './whole-process'

/** A whole process of `turnstone run`. */
function playGames(input, level, games, ...flags) {
  const args = ['run', '-', '--level', level, '--games', `${games}`, '--seed', '1', ...flags]
  return measureCommand(args, input)
}

function playAll(...args) {
  const { output, ...cost } = playGames(...args, '--json')
  const { played, attempts, won } = JSON.parse(output)
  expect(played).toBe(attempts)
  return { ...cost, rate: (100 * won) / played }
}

const nameOf = (example) => example.split('\n')[0].slice(3)
const [, SPRINTER, LOOKOUT] = examples('escape')

for (const [name, code] of Object.entries({
  'never asks': SPRINTER,
  'asks easy questions': LOOKOUT,
  'looks on every turn': LOOKING_BOT,
})) {
  test(`classic Escape games of a bot that ${name}`, () => {
    const few = median(range(5).map(() => playAll(code, 'escape/classic', 1000).seconds))
    const many = playAll(code, 'escape/classic', 10_000)
    report('1,000 games, median of 5', few, ' s', 3)
    report('10,000 games', many.seconds, ' s')
    report('Ratio', many.seconds / few, '×', 11)
    report('Most memory of 10,000', many.megabytes, ' MB', 250)
  })
}

test('the same with its chart and the best possible rate', () => {
  const few = playGames(LOOKING_BOT, 'escape/classic', 1000)
  expect(few.output).toContain('Best possible')
  report('1,000 games', few.seconds, ' s', 3)
  const many = playGames(LOOKING_BOT, 'escape/classic', 10_000)
  report('Most memory of 10,000', many.megabytes, ' MB', 250)
})

test('1,000 games of each example', () => {
  test.slow()
  for (const [game, flags] of [
    ['escape', []],
    ...['warrior', 'mage', 'rogue'].map((name) => ['labyrinth', ['--class', name]]),
  ]) {
    for (const code of examples(game)) {
      const { rate, seconds } = playAll(code, `${game}/classic`, 1000, ...flags)
      report(`${nameOf(code)}, ${flags[1] ?? game} (${seconds.toFixed(1)} s)`, rate, '% won')
    }
  }
})

test('300 games of Adventure by its example', () => {
  test.slow()
  const { rate } = playAll(examples('labyrinth')[3], 'labyrinth/adventure', 300, '--class', 'mage')
  report('Adventurer, as a Mage', rate, '% won')
  expect(rate).toBeGreaterThanOrEqual(70)
})
