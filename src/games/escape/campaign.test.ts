import { describe, expect, it } from 'vitest'
import { play, provenStars, readRoom } from '../../../tests/support/escape'
import { escapeRoom, ROOM_FILES } from '../../../tests/support/levels'
import { range } from '../../base/lists'
import { library } from '../../host/library'
import { hasChance } from './enemy-moves'
import { anyHabitWins, HABITS, habitWins } from './generator/habits'
import { retiled } from './room'
import { winChance } from './solver/odds'
import { without } from './solver/positions'
import { shortestWin } from './solver/search'
import { vet } from './solver/vet'
import { start } from './state'
import { view } from './view'
import { describeBoard } from './words'

const numbered = (from, to) => range(to - from + 1).map((n) => [from + n, escapeRoom(from + n)])
const firstRooms = numbered(1, 24)
const furnishedRooms = numbered(25, ROOM_FILES.length)

it.each([...firstRooms, ...furnishedRooms])(
  'room %i can be won with each star, and has the solver’s par',
  (_, room) => {
    expect(provenStars(room)).toEqual(new Set(['escaped', 'unhurt', 'par']))
    expect(vet(room).value.par).toBe(room.par)
  },
)

describe('the rooms with furniture', () => {
  const lacking = (kinds) => (room) => ({
    ...room,
    enemies: room.enemies.filter(({ kind }) => !kinds.includes(kind)),
  })
  const CHANGES = {
    'frozen crates': (room) => retiled(room, 'C', '#'),
    'no crates': (room) => retiled(room, 'C', '.'),
    'walls for pits': (room) => retiled(room, 'O', '#'),
    'no pits': (room) => retiled(room, 'O', '.'),
    'no plates': (room) => retiled(room, 'xyz', '.'),
    'no hunters': lacking(['hunter']),
    'no patrols': lacking(['guard', 'monster']),
  }
  /** The rooms that each change must make hopeless, because that is what they are about. */
  const RUINED_BY = {
    'frozen crates': [
      25, 26, 27, 28, 29, 30, 31, 33, 35, 36, 37, 38, 40, 41, 42, 49, 50, 52, 53, 54,
    ],
    'no crates': [27, 28, 29, 36, 49, 54],
    'walls for pits': [31, 32, 33, 34, 35, 42, 50, 51, 52, 53],
    'no pits': [32, 34, 35, 51],
    'no plates': range(18).map((n) => 37 + n),
    'no hunters': [43, 44, 45, 48, 49, 53, 54],
    'no patrols': [39, 41, 50, 51],
  }

  it('each have something that they are about, an idea and a nudge', () => {
    const covered = new Set(Object.values(RUINED_BY).flat())
    const wanting = furnishedRooms.filter(
      ([n, { idea, nudge }]) => !(covered.has(n) && idea && nudge),
    )
    expect(wanting).toEqual([])
  })

  it.each(Object.entries(RUINED_BY))('cannot be won with %s', (change, numbers) => {
    const won = numbers.filter((n) => shortestWin(start(CHANGES[change](escapeRoom(n)))) !== null)
    expect(won).toEqual([])
  })

  it('fall to the habits one time in five at most', () => {
    const fallen = furnishedRooms.filter(([, room]) => anyHabitWins(room))
    expect(fallen.length).toBeLessThanOrEqual(furnishedRooms.length / 5)
  })

  it('end with a hunter that opens the gate, and then falls', () => {
    const room = readRoom(ROOM_FILES.findLast(({ chapter }) => chapter === 'The Summit'))
    const { state } = play(room, shortestWin(start(room)))
    expect(view(state).enemies).toEqual([])
  })
})

describe('the first 24 rooms', () => {
  const shortestWalk = (room) => shortestWin(without(start(room), () => true)).length

  it('mostly fall to the plainest habit, which shows that it is no straw man', () => {
    const certain = firstRooms.filter(([, room]) => !hasChance(room))
    const won = certain.filter(([, room]) => habitWins(room, HABITS[0]))
    expect(won.length / certain.length).toBeGreaterThan(0.6)
  })

  it.each(firstRooms.slice(6))('defeat each shortest walk that ignores enemies: %i', (_, room) => {
    expect(winChance(room, shortestWalk(room)).value).toBe(0)
  })

  it.each(firstRooms.filter(([, room]) => hasChance(room)))(
    'have a torch where they have chance, within which best play wins 90%%: %i',
    (_, room) => {
      expect(room.torch).not.toBeNull()
      expect(winChance(room, room.torch).value).toBeGreaterThanOrEqual(0.9)
    },
  )

  it('have a clean way through room 18 that is just a turn longer, as its idea says', () => {
    const room = escapeRoom(18)
    expect(shortestWin(start(room), { unhurt: true })).toHaveLength(room.par + 1)
  })
})

it('brings in one thing at a time, and gives each chapter a look of its own', () => {
  const [{ chapters, levels }] = library.packsOf('escape')
  const way = chapters
    .filter(({ optional }) => !optional)
    .map(({ title }) => levels.filter(({ chapter }) => chapter === title))
  const known = new Set([...'.PE', 'bug', 'monster'])
  const lessons = way.flat().flatMap(({ map, enemies = [], torch }) => {
    const tiles = map.join('').replaceAll('D', 'K').replace(/[xyz]/gi, 'x')
    const held = [...tiles, ...enemies.map(({ kind }) => kind), torch ? 'torch' : '.']
    const fresh = [...new Set(held)].filter((thing) => !known.has(thing))
    fresh.forEach((thing) => known.add(thing))
    return fresh.length > 0 ? fresh.join(' and ') : []
  })
  expect(lessons).toEqual(['#', 'K', '^', 'guard', 'C', 'hunter', 'torch', 'O', 'x'])

  const looks = way.map((rooms) => [...new Set(rooms.map(({ look }) => look))])
  expect(new Set(looks.flat()).size).toBe(way.length)
  expect(looks.flat()).toHaveLength(way.length)
})

it('tells a screen reader the way that a guard will go', () => {
  expect(describeBoard(view(start(escapeRoom(8))))).toMatch(
    /A guard is at row \d, column \d, facing west/,
  )
})
