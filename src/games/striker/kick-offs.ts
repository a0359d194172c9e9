import { z } from 'zod'
import { cellsOf, sameCell, type Cell } from '../kit/grid'
import { itemAt, range } from '../../base/lists'
import { checkedBy, wholeNumber, type Problem } from '../../base/schemas'
import { PITCH_LIMITS, STRIKER_SHIRT, type Defender, type Pitch } from './pitch'

const { rows: ROWS, columns: COLUMNS, pace: PACES } = PITCH_LIMITS
export const MAX_KICK_OFFS = 4096

/** `^` and `v` are defenders who run from where they are drawn. */
const DEFENDERS = 'D^v'
const SHIRTS = '23456789'
const ROW = /^[.PD^vKC2-9]*G?$/

export const drawingSchema = z.strictObject(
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

/** The pitch with everyone where they are drawn. */
export function pitchAsDrawn({ map, paces = [], keeperPace }: Drawing): Pitch {
  const rows = map.length
  const striker = itemAt(findAll(map, 'P'), 0)
  const goalRows = findAll(map, 'G').map(([row]) => row)
  const columns = widthOf(itemAt(map, 0))
  const mates = findAll(map, SHIRTS).map((at) => ({ at, shirt: Number(tileAt(map, at)) }))
  const cones = findAll(map, 'C')
  const [post] = findAll(map, 'K')
  const keeper: Defender | null = post ? { at: post, pace: keeperPace, heading: 'south' } : null
  const defenders = findAll(map, DEFENDERS).map((at, index) => {
    const tile = tileAt(map, at)
    const pace = paces[index] ?? (tile === 'D' ? 0 : 1)
    return { at, pace, heading: tile === '^' ? 'north' : 'south' } satisfies Defender
  })
  const team = { striker, shirt: STRIKER_SHIRT, mates }
  return { kind: 'pitch', rows, columns, goalRows, ...team, keeper, cones, defenders }
}

/** All the kick-offs that one drawing of a pitch stands for. */
export function kickOffsOf(drawing: Drawing): Pitch[] {
  const pitch = pitchAsDrawn(drawing)
  return lineUps(drawing).map((starts) => ({
    ...pitch,
    defenders: pitch.defenders.map(
      (drawn, index) => starts.find((start) => start.index === index)?.defender ?? drawn,
    ),
  }))
}

export const hasKickOff = (drawing: Drawing): boolean => lineUps(drawing).length > 0

/** Where one of a pitch's defenders starts, if that may be anywhere in its column. */
interface Start {
  readonly index: number
  readonly defender: Defender
}

/** Each way in which the running `D`s can start with nobody on a taken cell. */
function lineUps(drawing: Drawing): Start[][] {
  const { map } = drawing
  const { defenders } = pitchAsDrawn(drawing)
  const roams = ({ at, pace }: Defender) => pace > 0 && tileAt(map, at) === 'D'
  const settled = defenders.filter((defender) => !roams(defender)).map(({ at }) => at)
  const taken = new Set([...findAll(map, `PKC${SHIRTS}`), ...settled].map(String))
  let found: Start[][] = [[]]
  for (const [index, drawn] of defenders.entries()) {
    if (!roams(drawn)) continue
    const free = waysToStart(drawn, map.length).filter(({ at }) => !taken.has(String(at)))
    found = found.flatMap((starts) =>
      free
        .filter(({ at }) => !starts.some(({ defender }) => sameCell(defender.at, at)))
        .map((defender) => [...starts, { index, defender }]),
    )
  }
  return found
}

/** It starts anywhere in its column, heading either way but off the pitch. */
function waysToStart({ at, pace }: Defender, rows: number): Defender[] {
  const steps = range(rows - 1)
  return [
    ...steps.map((row): Defender => ({ at: [row, at[1]], pace, heading: 'south' })),
    ...steps.map((up): Defender => ({ at: [rows - 1 - up, at[1]], pace, heading: 'north' })),
  ]
}
