import { z } from 'zod'
import { HEADINGS, isInside, sameCell, type Cell, type Size } from '../kit/grid'
import { cellSchema, checkedBy, wholeNumber, type Problem } from '../../base/schemas'
import { LIMITS, ROOM_LOOKS } from './limits'
import { furnitureOf, isWallToEnemies, placeOf, tileAt } from './tiles'

export const ENEMY_KINDS = ['monster', 'bug', 'guard', 'hunter'] as const
export type EnemyKind = (typeof ENEMY_KINDS)[number]

export type RoomLook = (typeof ROOM_LOOKS)[number]

/** The lab's numbers. Settings and room files fall back on them. */
export const CLASSIC = {
  title: 'The classic room',
  side: 5,
  health: 10,
  heading: 'north',
  damage: { monster: 'all', bug: 2, guard: 'all', hunter: 'all' },
  bugTurnChance: 1 / 3,
  /** How many times as often as the bug each kind redraws its heading. */
  restlessness: { monster: 2, bug: 1, guard: 0, hunter: 0 },
} as const

/** What a room has where it says nothing. Runs rely on it, so it never changes. */
export const BARE = {
  idea: '',
  nudge: '',
  look: 'cells' as RoomLook,
  tiles: [],
  torch: null,
  par: null,
  spikeDamage: 2,
  potionHealing: 4,
}

const DAMAGE_ERROR = `Damage must be a whole number from ${LIMITS.damage.min} to ${LIMITS.damage.max}, or "all".`

export const damageSchema = z.union([z.literal('all'), wholeNumber('Damage', LIMITS.damage)], {
  error: DAMAGE_ERROR,
})
export type Damage = z.infer<typeof damageSchema>

const enemySchema = z.strictObject({
  kind: z.enum(ENEMY_KINDS),
  at: cellSchema,
  heading: z.enum(HEADINGS).optional(),
  damage: damageSchema,
  turnChance: z.number().min(0).max(1),
  /** A heading for each turn, over and over. It takes the place of chance. */
  route: z.array(z.enum(HEADINGS)).min(1).optional(),
})
export type Enemy = z.infer<typeof enemySchema>

const roomShape = z.strictObject({
  title: z.string(),
  rows: wholeNumber('Rows', LIMITS.side),
  columns: wholeNumber('Columns', LIMITS.side),
  health: wholeNumber('Health', LIMITS.health),
  firstHeading: z.enum(HEADINGS),
  player: cellSchema,
  exit: cellSchema,
  enemies: z.array(enemySchema).max(LIMITS.enemies),
  /** What the room is about, in a line for the player. */
  idea: z.string().default(BARE.idea),
  /** A push towards the trick, for a player who is stuck. It gives no move. */
  nudge: z.string().default(BARE.nudge),
  look: z.enum(ROOM_LOOKS).default(BARE.look),
  /** A line of letters for each row, or nothing for a bare floor. */
  tiles: z.array(z.string().max(LIMITS.side.max)).max(LIMITS.side.max).default(BARE.tiles),
  /** The turns that the player has. */
  torch: wholeNumber('The torch', LIMITS.torch).nullable().default(BARE.torch),
  par: z.int().min(1).nullable().default(BARE.par),
  spikeDamage: wholeNumber('Damage', LIMITS.damage).default(BARE.spikeDamage),
  potionHealing: wholeNumber('Healing', LIMITS.health).default(BARE.potionHealing),
})

/** Escape's setup: all that a run needs besides its seed. */
export type Room = z.infer<typeof roomShape>

export const roomSchema = roomShape.check(
  checkedBy((room) => [...excesses(room), ...misplacements(room)]),
)

/** Each turn looks at every crate, plate and gate, so there is a limit to them. */
export function excesses(room: Room): Problem[] {
  const { crates, marks } = furnitureOf(room)
  return [
    crates.length > LIMITS.crates && `A room holds at most ${LIMITS.crates} crates.`,
    marks.size > LIMITS.platesAndGates &&
      `A room holds at most ${LIMITS.platesAndGates} plates and gates in all.`,
  ].flatMap((message) => (message ? { path: [], message } : []))
}

/** The same room with another tile in place of each of these letters. */
export const retiled = (room: Room, letters: string, tile: string): Room => ({
  ...room,
  tiles: room.tiles.map((row) => row.replace(/./g, (old) => (letters.includes(old) ? tile : old))),
})

/** Where a misplaced thing was written down. Rooms, settings and files each have their own keys. */
interface PlacePaths {
  readonly player: Problem['path']
  readonly exit: Problem['path']
  enemy(enemy: Enemy, index: number): Problem['path']
}

const ROOM_PATHS: PlacePaths = {
  player: ['player'],
  exit: ['exit'],
  enemy: (_, index) => ['enemies', index, 'at'],
}

export function misplacements(room: Room, paths = ROOM_PATHS): Problem[] {
  const others = [
    { name: 'exit', at: room.exit, path: paths.exit },
    ...room.enemies.map((enemy, index) => ({
      name: enemy.kind,
      at: enemy.at,
      path: paths.enemy(enemy, index),
    })),
  ]
  const outside = [{ name: 'player', at: room.player, path: paths.player }, ...others]
    .filter(({ at }) => !isInside(room, at))
    .map(({ name, at, path }) => ({ path, message: outsideMessage(name, at, room) }))
  const clashes = others
    .filter(({ at }) => sameCell(at, room.player))
    .map(({ name, path }) => ({ path, message: `The player cannot start on the ${name}.` }))
  const walledIn = others.flatMap(({ name, at, path }) => {
    const where = isInside(room, at) && unfitPlace(room, at)
    return where ? { path, message: `The ${name} cannot start ${where}.` } : []
  })
  return [...outside, ...clashes, ...walledIn]
}

function unfitPlace(room: Room, at: Cell): string | undefined {
  const tile = tileAt(room, at)
  if (isWallToEnemies(tile)) return 'in a wall or a door'
  if (tile === 'pit') return 'in a pit'
  return furnitureOf(room).crates.includes(placeOf(room, at)) ? 'on a crate' : undefined
}

function outsideMessage(name: string, [row, column]: Cell, { rows, columns }: Size): string {
  const bounds = `rows run from 0 to ${rows - 1} and columns from 0 to ${columns - 1}`
  return `The ${name} at ${row}, ${column} is outside the grid: ${bounds}.`
}
