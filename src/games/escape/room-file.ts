import { z } from 'zod'
import { cellsOf, HEADINGS, type Heading } from '../kit/grid'
import { itemAt } from '../../base/lists'
import { cellSchema, checkedBy, wholeNumber, type Problem } from '../../base/schemas'
import { LIMITS, ROOM_LOOKS } from './limits'
import { CRATE, MARKS, TILES as FLOOR_TILES } from './tiles'
import {
  BARE,
  CLASSIC,
  damageSchema,
  ENEMY_KINDS,
  excesses,
  misplacements,
  type Room,
} from './room'

const TILES = { ...FLOOR_TILES, [CRATE]: 'crate', P: 'the player', E: 'the exit' }

const headingsOf = (route: string): Heading[] =>
  Array.from(route.toLowerCase()).flatMap((letter) =>
    HEADINGS.filter((heading) => heading.startsWith(letter)),
  )

const ROUTE_ERROR = 'A route is text made of the letters N, E, S and W.'
const HEADING_ERROR = 'A heading is one of the letters N, E, S and W.'
const CHANCE_ERROR = '"turnChance" must be a number from 0 to 1.'

const enemySchema = z
  .strictObject(
    {
      kind: z.enum(ENEMY_KINDS, {
        error: 'An enemy needs a "kind": "monster", "bug", "guard" or "hunter".',
      }),
      at: cellSchema,
      heading: z
        .string({ error: HEADING_ERROR })
        .regex(/^[NESW]$/i, HEADING_ERROR)
        .optional(),
      damage: damageSchema.optional(),
      turnChance: z
        .number({ error: CHANCE_ERROR })
        .min(0, CHANCE_ERROR)
        .max(1, CHANCE_ERROR)
        .optional(),
      route: z
        .string({ error: ROUTE_ERROR })
        .regex(/^[NESW]+$/i, ROUTE_ERROR)
        .optional(),
    },
    { error: 'An enemy looks like { "kind": "bug", "at": [1, 1] }.' },
  )
  .check(
    checkedBy(({ kind, route }) => {
      if (kind === 'guard' && !route) return [{ path: [], message: 'A guard needs a "route".' }]
      return kind === 'hunter' && route
        ? [{ path: ['route'], message: 'A hunter follows the player, not a route.' }]
        : []
    }),
  )

const MAP_ERROR = 'A room needs a "map": a list of rows, each one text such as "P..".'

export const roomFileShape = z.strictObject({
  format: z.literal(1),
  game: z.literal('escape', { error: 'This is not a room: its "game" must be "escape".' }),
  id: z.string({ error: 'The id must be text.' }).default('escape/file'),
  chapter: z.string({ error: 'The chapter must be text.' }).optional(),
  title: z.string({ error: 'The title must be text.' }).default('Untitled room'),
  map: z.array(z.string({ error: MAP_ERROR }), { error: MAP_ERROR }).check(checkedBy(mapProblems)),
  idea: z.string({ error: 'The idea must be text.' }).default(BARE.idea),
  nudge: z.string({ error: 'The nudge must be text.' }).default(BARE.nudge),
  look: z.enum(ROOM_LOOKS).default(BARE.look),
  health: wholeNumber('Health', LIMITS.health).default(CLASSIC.health),
  torch: wholeNumber('The torch', LIMITS.torch).optional(),
  par: wholeNumber('Par', LIMITS.torch).optional(),
  spikeDamage: wholeNumber('Damage', LIMITS.damage).default(BARE.spikeDamage),
  potionHealing: wholeNumber('Healing', LIMITS.health).default(BARE.potionHealing),
  enemies: z
    .array(enemySchema, { error: '"enemies" must be a list.' })
    .max(LIMITS.enemies, `A room holds at most ${LIMITS.enemies} enemies.`)
    .default([]),
})

export type RoomFile = z.infer<typeof roomFileShape>
/** A room as its author writes it, without the defaults. */
export type WrittenRoom = z.input<typeof roomFileShape>

export const roomFileSchema = roomFileShape.check(
  checkedBy((file) => {
    const room = compileRoom(file)
    return [
      ...excesses(room).map((problem) => ({ ...problem, path: ['map'] })),
      ...misplacements(room),
    ]
  }),
)

function mapProblems(map: string[]): Problem[] {
  const { min, max } = LIMITS.side
  const width = map[0]?.length ?? 0
  if ([map.length, width].some((side) => side < min || side > max)) {
    const size = `${map.length} by ${width}`
    const message = `A map has ${min} to ${max} rows and columns; this one is ${size}.`
    return [{ path: [], message }]
  }

  const rowProblems = map.flatMap((row, index) => {
    const message = rowProblem(row, width)
    return message ? [{ path: [index], message }] : []
  })
  if (rowProblems.length > 0) return rowProblems

  return [...countProblems(map), ...gateProblems(map)]
}

function countProblems(map: string[]): Problem[] {
  return (['P', 'E'] as const).flatMap((tile) => {
    const count = cellsOf(map, tile).length
    const message = `The map needs exactly one ${tile} (${TILES[tile]}), and has ${count}.`
    return count === 1 ? [] : [{ path: [], message }]
  })
}

/** A gate that nothing opens, or a plate that opens nothing, is surely a slip of the letter. */
function gateProblems(map: string[]): Problem[] {
  return Object.keys(MARKS).flatMap((plate) => {
    const gate = plate.toUpperCase()
    const [firstPlate, firstGate] = [cellsOf(map, plate)[0], cellsOf(map, gate)[0]]
    if (firstGate && !firstPlate)
      return { path: [firstGate[0]], message: `The gate "${gate}" needs a plate "${plate}".` }
    if (firstPlate && !firstGate)
      return { path: [firstPlate[0]], message: `The plate "${plate}" needs a gate "${gate}".` }
    return []
  })
}

function rowProblem(row: string, width: number): string | undefined {
  const unknown = Array.from(row).find((tile) => !Object.hasOwn(TILES, tile))
  if (unknown !== undefined) {
    const known = Object.entries(TILES).map(([tile, name]) => `"${tile}" for ${name}`)
    return `${JSON.stringify(unknown)} is not a tile. Use ${known.join(', ')}.`
  }
  if (row.length !== width) return `This row has ${row.length} cells, and the first has ${width}.`
  return undefined
}

export function compileRoom(file: RoomFile): Room {
  const { title, idea, nudge, look, map, health, spikeDamage, potionHealing, enemies } = file
  const tiles = map.map((row) => row.replace(/[PE]/g, '.'))
  return {
    ...{ title, idea, nudge, look, spikeDamage, potionHealing },
    torch: file.torch ?? null,
    par: file.par ?? null,
    tiles: tiles.some((row) => /[^.]/.test(row)) ? tiles : BARE.tiles,
    rows: map.length,
    columns: itemAt(map, 0).length,
    health,
    firstHeading: CLASSIC.heading,
    player: itemAt(cellsOf(map, 'P'), 0),
    exit: itemAt(cellsOf(map, 'E'), 0),
    enemies: enemies.map(({ kind, at, heading, damage, turnChance, route }) => ({
      kind,
      at,
      damage: damage ?? CLASSIC.damage[kind],
      turnChance: turnChance ?? CLASSIC.bugTurnChance * CLASSIC.restlessness[kind],
      ...(heading && { heading: itemAt(headingsOf(heading), 0) }),
      ...(route && { route: headingsOf(route) }),
    })),
  }
}
