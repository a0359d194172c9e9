import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '../src/base/lists'
import { anyHabitWins, habitWins } from '../src/games/escape/generator/habits'
import { levels } from '../src/games/escape/level-list'
import { furnitureOf } from '../src/games/escape/tiles'
import { readRoom } from '../tests/support/escape'
import { ROOT } from '../tests/support/folders'
import { test } from '../tests/window/fixture'
import { report } from './figures'

const SERIES = [
  { id: 'escape/hard', seeds: range(200).map(String), most: 10 },
  {
    id: 'escape/daily',
    seeds: range(365).map((day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)),
    most: 25,
  },
]

/** The generator never tries these, so they show whether it has only learnt to beat its own. */
const UNSEEN_HABITS = [
  { lookAhead: 5, waits: 0 },
  ...range(8).map((waits) => ({ lookAhead: 3, waits: waits + 1 })),
]

function reportHabits(rooms, most) {
  const share = (wins) => (100 * rooms.filter(wins).length) / rooms.length
  report('the generator’s habits', share(anyHabitWins), '%', most)
  const unseenWins = (room) => UNSEEN_HABITS.some((habit) => habitWins(room, habit))
  report('stronger habits', share(unseenWins), '%', most)
}

for (const { id, seeds, most } of SERIES) {
  test(`what habits win of ${seeds.length} rooms of ${id}`, () => {
    const level = levels.find((each) => each.id === id)
    reportHabits(
      seeds.map((seed) => level.setup({}, seed)),
      most,
    )
  })
}

test('what habits win of the campaign’s rooms with furniture', () => {
  const pack = JSON.parse(readFileSync(join(ROOT, 'resources/packs/escape.json'), 'utf8'))
  reportHabits(
    pack.levels.map(readRoom).filter((room) => furnitureOf(room).any),
    20,
  )
})
