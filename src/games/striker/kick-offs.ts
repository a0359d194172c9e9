import { z } from 'zod'
import { cellsOf, sameCell, type Cell } from '../kit/grid'
import { itemAt, range } from '../../base/lists'
import { checkedBy, wholeNumber, type Problem } from '../../base/schemas'
import { STRIKER_SHIRT, type Defender, type Pitch } from './pitch'

const ROWS = { min: 2, max: 12 }
const COLUMNS = { min: 2, max: 24 }
export const MAX_KICK_OFFS = 4096

/** `^` and `v` are defenders who run from where they are drawn. */
const DEFENDERS = 'D^v'
const SHIRTS = '23456789'
const ROW = /^[.PD^vKC2-9]*G?$/
const PACES = { min: 0, max: 9 }

const drawingSchema = z.strictObject(
  {
    map: z.array(z.string({ error: 'A row of the map is text.' }), {
      error: '"map" must be a list of rows.',
    }),
    paces: z.array(wholeNumber('A pace', PACES), { error: '"paces" must be a list.' }).optional(),
    keeperPace: wholeNumber('"keeperPace"', PACES).default(1),
  },
  { error: 'A pitch is an object with a "map".' },
)
type Drawing = z.infer<typeof drawingSchema>

export const pitchSchema = drawingSchema.check(checkedBy(findProblems))

const widthOf = (row: string): number => row.replace(/G$/, '').length

/** From left to right, and then downwards. */
const findAll = (map: readonly string[], tiles: string): Cell[] =>
  cellsOf(map, tiles).sort((a, b) => a[1] - b[1])

const tileAt = (map: readonly string[], [row, column]: Cell): string =>
  itemAt(map, row).charAt(column)

const problem = (message: string, ...path: Problem['path']) => [{ path, message }]

function findProblems(drawing: Drawing): Problem[] {
  const { map } = drawing
  const columns = widthOf(map[0] ?? '')
  if (map.length < ROWS.min || map.length > ROWS.max) {
    return problem(`A map has ${ROWS.min} to ${ROWS.max} rows.`, 'map')
  }
  if (columns < COLUMNS.min || columns > COLUMNS.max) {
    return problem(`A map has ${COLUMNS.min} to ${COLUMNS.max} columns.`, 'map')
  }
  const odd = map.findIndex((row) => !ROW.test(row) || widthOf(row) !== columns)
  if (odd >= 0) {
    const tiles = '".", "P", "D", "^", "v", "K", "C" and "2" to "9"'
    return problem(`Each row needs ${columns} of ${tiles}, and may end in "G".`, 'map', odd)
  }
  if (findAll(map, 'P').length !== 1) return problem('A map needs exactly one "P".', 'map')
  if (findAll(map, 'G').length === 0) return problem('A map needs a "G".', 'map')
  return [...findTeamProblems(drawing), ...findPaceProblems(drawing)]
}

function findTeamProblems({ map }: Drawing): Problem[] {
  const twice = SHIRTS.split('').find((shirt) => findAll(map, shirt).length > 1)
  if (twice) return problem(`Only one team-mate may wear number ${twice}.`, 'map')
  const [keeper, second] = findAll(map, 'K')
  if (second) return problem('A map has one "K" at most.', 'map', second[0])
  return keeper && !itemAt(map, keeper[0]).endsWith('KG')
    ? problem('The "K" must stand just before a "G".', 'map', keeper[0])
    : []
}

function findPaceProblems(drawing: Drawing): Problem[] {
  const { map, paces } = drawing
  const defenders = findAll(map, DEFENDERS).length
  if (paces && paces.length !== defenders) {
    return problem(`"paces" needs a number for each of the ${defenders} defenders.`, 'paces')
  }
  return mostKickOffs(drawing) > MAX_KICK_OFFS
    ? problem(`So many running defenders make over ${MAX_KICK_OFFS} kick-offs.`, 'paces')
    : []
}

/** Worked out without making them, which could use up all the memory. */
export function mostKickOffs({ map, paces }: Drawing): number {
  const runners = findAll(map, DEFENDERS).filter(
    (at, index) => tileAt(map, at) === 'D' && paces?.[index],
  )
  return (2 * (map.length - 1)) ** runners.length
}

/** All the kick-offs that one drawing of a pitch stands for. */
export function kickOffsOf(drawing: Drawing): Pitch[] {
  const { map, keeperPace } = drawing
  const rows = map.length
  const striker = itemAt(findAll(map, 'P'), 0)
  const goalRows = findAll(map, 'G').map(([row]) => row)
  const columns = widthOf(itemAt(map, 0))
  const mates = findAll(map, SHIRTS).map((at) => ({ at, shirt: Number(tileAt(map, at)) }))
  const cones = findAll(map, 'C')
  const [post] = findAll(map, 'K')
  const keeper: Defender | null = post ? { at: post, pace: keeperPace, heading: 'south' } : null
  const pitch = { rows, columns, goalRows, striker, shirt: STRIKER_SHIRT, mates, keeper, cones }
  const { drawn, teams } = linesUp(drawing)
  return teams.map((team) => ({
    kind: 'pitch',
    ...pitch,
    defenders: drawn.map(
      (defender, index) => team.find((one) => one.index === index)?.way ?? defender,
    ),
  }))
}

export const hasKickOff = (drawing: Drawing): boolean => linesUp(drawing).teams.length > 0

/** One way in which a defender who may start anywhere in its column does start. */
interface Start {
  readonly index: number
  readonly way: Defender
}

/** Each defender's first way to start, and the choices of those who have several that put nobody on a taken cell. */
function linesUp({ map, paces = [] }: Drawing): { drawn: Defender[]; teams: Start[][] } {
  const ways = findAll(map, DEFENDERS).map((at, index) =>
    waysToStart(tileAt(map, at), at, paces[index], map.length),
  )
  const settled = ways.flatMap((each) => (each.length === 1 ? itemAt(each, 0).at.join() : []))
  const taken = new Set([...findAll(map, `PKC${SHIRTS}`).map((at) => at.join()), ...settled])
  let teams: Start[][] = [[]]
  for (const [index, each] of ways.entries()) {
    if (each.length === 1) continue
    const free = each.filter(({ at }) => !taken.has(at.join()))
    teams = teams.flatMap((team) =>
      free
        .filter(({ at }) => !team.some(({ way }) => sameCell(way.at, at)))
        .map((way) => [...team, { index, way }]),
    )
  }
  return { drawn: ways.map((each) => itemAt(each, 0)), teams }
}

/** A running `D` starts anywhere in its column, heading either way but off the pitch. */
function waysToStart(tile: string, at: Cell, pace: number | undefined, rows: number): Defender[] {
  if (tile !== 'D') return [{ at, pace: pace ?? 1, heading: tile === '^' ? 'north' : 'south' }]
  if (!pace) return [{ at, pace: 0, heading: 'south' }]
  const steps = range(rows - 1)
  return [
    ...steps.map((row): Defender => ({ at: [row, at[1]], pace, heading: 'south' })),
    ...steps.map((up): Defender => ({ at: [rows - 1 - up, at[1]], pace, heading: 'north' })),
  ]
}
