import { diceFor, type Dice } from '../kit/dice'
import { HEADINGS, neighbour, opposite, type Cell, type Heading } from '../kit/grid'
import { itemAt, range } from '../../base/lists'
import { BARE, CLASSIC, type Enemy, type Room } from './room'
import { without } from './solver/positions'
import { shortestWin } from './solver/search'
import { start, type State } from './state'

/** `detour` is how many turns the enemies must add to the shortest walk. */
const DIFFICULTIES = {
  easy: {
    rows: 5,
    columns: 6,
    walls: 7,
    spikes: 1,
    monsters: 2,
    guards: 1,
    hunters: 0,
    locked: false,
    detour: 1,
  },
  medium: {
    rows: 6,
    columns: 7,
    walls: 11,
    spikes: 2,
    monsters: 2,
    guards: 2,
    hunters: 0,
    locked: true,
    detour: 3,
  },
  hard: {
    rows: 6,
    columns: 8,
    walls: 13,
    spikes: 2,
    monsters: 2,
    guards: 1,
    hunters: 1,
    locked: true,
    detour: 4,
  },
}
export type Difficulty = keyof typeof DIFFICULTIES
type Recipe = (typeof DIFFICULTIES)[Difficulty]

/** A candidate that takes longer than this to prove is dropped, which keeps the wait short. */
const QUICK_SEARCH_LIMIT = 1500
/** After this many candidates each, the detour that is asked for shrinks by a turn. */
const PATIENCE = 40

/** Uses only whole numbers and the dice, so a seed gives the same room on every machine. */
export function generateRoom(title: string, seed: string, difficulty: Difficulty): Room {
  const recipe = DIFFICULTIES[difficulty]
  for (let attempt = 0; ; attempt++) {
    const room = candidate(title, recipe, diceFor(seed, `${difficulty} room ${attempt}`))
    const par = provenPar(room, Math.max(1, recipe.detour - Math.floor(attempt / PATIENCE)))
    if (par !== undefined) return { ...room, par }
  }
}

function provenPar(room: Room, detour: number): number | undefined {
  const lengthOf = (state: State, unhurt = false) => {
    const path = shortestWin(state, { unhurt, blindLimit: QUICK_SEARCH_LIMIT })
    return Array.isArray(path) ? path.length : undefined
  }
  const first = start(room)
  const bare = without(first, () => true)
  const walk = lengthOf(bare, true) && lengthOf(bare)
  const par = walk && lengthOf(first)
  return walk && par && par >= walk + detour && lengthOf(first, true) ? par : undefined
}

function candidate(title: string, recipe: Recipe, dice: Dice): Room {
  const { rows, columns } = recipe
  const player: Cell = [dice.pick(range(rows)), 0]
  const exit: Cell = [dice.pick([0, rows - 1]), columns - 1]
  const map = range(rows).map(() => range(columns).map(() => '.'))
  const lay = (tile: string, [row, column]: Cell) => (itemAt(map, row)[column] = tile)

  lay('P', player)
  lay('E', exit)
  if (recipe.locked) {
    lay('D', [exit[0], exit[1] - 1])
    lay('#', [exit[0] === 0 ? 1 : exit[0] - 1, exit[1]])
  }
  const free = dice.shuffle(
    map.flatMap((tiles, row) =>
      tiles.flatMap((tile, column): Cell[] => (tile === '.' ? [[row, column]] : [])),
    ),
  )
  const take = (count: number) => free.splice(0, count)
  for (const cell of take(recipe.walls)) lay('#', cell)
  for (const cell of take(recipe.spikes)) lay('^', cell)
  for (const cell of take(Number(recipe.locked))) lay('K', cell)

  const deadly = (kind: Enemy['kind'], at: Cell): Enemy => ({
    kind,
    at,
    damage: 'all',
    turnChance: 0,
  })
  const isFloor = ([row, column]: Cell) => !['#', 'D', undefined].includes(map[row]?.[column])
  /** The heading with the most room ahead, and how much. */
  const longestWay = (at: Cell) =>
    dice
      .shuffle(HEADINGS)
      .map((heading) => ({ heading, length: roomAhead(at, heading, isFloor) }))
      .reduce((best, way) => (way.length > best.length ? way : best))

  return {
    ...{ ...BARE, title, rows, columns, player, exit },
    health: 4,
    firstHeading: CLASSIC.heading,
    tiles: map.map((row) => row.join('').replace(/[PE]/g, '.')),
    enemies: [
      ...take(recipe.monsters).map((at) => ({
        ...deadly('monster', at),
        heading: longestWay(at).heading,
      })),
      ...take(recipe.guards).map((at) => {
        const { heading, length } = longestWay(at)
        const leg = (way: Heading) => range(Math.min(3, Math.max(1, length))).map(() => way)
        return { ...deadly('guard', at), route: [...leg(heading), ...leg(opposite(heading))] }
      }),
      ...take(recipe.hunters).map((at) => deadly('hunter', at)),
    ],
  }
}

function roomAhead(at: Cell, heading: Heading, isFloor: (cell: Cell) => boolean): number {
  const ahead = neighbour(at, heading)
  return isFloor(ahead) ? 1 + roomAhead(ahead, heading, isFloor) : 0
}
