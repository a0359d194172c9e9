import { range } from '../../src/base/lists'
import { hasChance } from '../../src/games/escape/enemy-moves'
import { compileRoom, roomFileSchema } from '../../src/games/escape/room-file'
import { rules } from '../../src/games/escape/rules'
import { classicRoom, settingsSchema } from '../../src/games/escape/settings'
import { shortestWin } from '../../src/games/escape/solver/search'
import { starsOf } from '../../src/games/escape/stars'
import { start } from '../../src/games/escape/state'
import { HEADINGS } from '../../src/games/kit/grid'
import { applyEntry, startRun, trailOf } from '../../src/games/kit/run'

export const readRoom = (file) => compileRoom(roomFileSchema.parse(file))

export const classic = (settings = {}) => classicRoom(settingsSchema.parse(settings))

/** Plays the actions until they, or the game, run out. */
export function play(room, actions, seed = 'test') {
  let run = startRun(rules, room, seed)
  for (const action of actions) {
    if (run.status === 'playing') run = applyEntry(rules, run, { action }).value
  }
  return run
}

/** A room from a picture of its top row. `B` and `M` are enemies, given here with their routes. */
export function room(picture, { health, ...enemies } = {}) {
  const cells = picture.split(' ')
  const enemy = (kind, letter) => {
    const column = cells.findIndex((cell) => cell.includes(letter))
    const given = typeof enemies[kind] === 'string' ? { route: enemies[kind] } : enemies[kind]
    return column === -1 ? [] : [{ kind, at: [0, column], ...given }]
  }
  const floor = '.'.repeat(cells.length)
  return readRoom({
    format: 1,
    game: 'escape',
    map: [cells.map((cell) => /[PE]/.exec(cell)?.[0] ?? '.').join(''), floor, floor],
    health,
    enemies: [...enemy('monster', 'M'), ...enemy('bug', 'B')],
  })
}

/** The top row, in the same notation. */
export function draw({ state }) {
  const { columns, player, enemies, exit } = rules.view(state)
  const things = [
    ['P', player.at],
    ...enemies.map(({ kind, at }) => [kind[0].toUpperCase(), at]),
    ['E', exit],
  ]
  return Array.from({ length: columns }, (_, column) => {
    const here = things.filter(([, at]) => at[0] === 0 && at[1] === column)
    return here.map(([letter]) => letter).join('') || '.'
  }).join(' ')
}

/** A room from a whole map, its rows parted by spaces. */
export const mapped = (map, fields = {}) =>
  readRoom({ format: 1, game: 'escape', map: map.split(' '), ...fields })

/** `'ees'` is east, east, south. */
export const walk = (letters) =>
  Array.from(letters, (letter) => HEADINGS.find((heading) => heading[0] === letter))

/** With the seed `moss`, this walk wins the classic room unhurt. */
export const WINNING_WALK = [...Array(4).fill('east'), ...Array(4).fill('south')]

/**
 * The file of the largest room, with fifty harmless hunters. Its key is in a far corner, so no search
 * can head straight for the exit.
 */
export function crowdedFile(fields = {}, moreEnemies = []) {
  const floor = '.'.repeat(40)
  const hunters = Array.from({ length: 50 - moreEnemies.length }, (_, index) => ({
    kind: 'hunter',
    at: [5 + (index % 30), 3 + ((index * 7) % 19)],
    damage: 0,
  }))
  return {
    format: 1,
    game: 'escape',
    map: [
      `${'P'.padEnd(39, '.')}K`,
      ...Array(37).fill(floor),
      '#'.padEnd(40, '.'),
      'ED'.padEnd(40, '.'),
    ],
    enemies: [...hunters, ...moreEnemies],
    ...fields,
  }
}

export const crowded = (...given) => readRoom(crowdedFile(...given))

/** A game's positions, from the first to the last. */
export const positionsOf = (room, actions, seed) =>
  trailOf(rules, play(room, actions, seed)).map(({ state }) => state)

/** The stars that the solver's ways earn under the real rules. With dice, some seed must let them through. */
export function provenStars(room) {
  const paths = [shortestWin(start(room)), shortestWin(start(room), { unhurt: true })]
  const seeds = range(hasChance(room) ? 20 : 1).map(String)
  return new Set(
    paths.flatMap((path) => seeds.flatMap((seed) => starsOf(play(room, path, seed).state))),
  )
}
