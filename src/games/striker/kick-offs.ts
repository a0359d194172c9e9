import { z } from 'zod'
import type { Cell } from '../kit/grid'
import { itemAt, range } from '../kit/lists'
import { checkedBy, wholeNumber, type Problem } from '../kit/schemas'
import type { Defender, Pitch } from './pitch'

const ROWS = { min: 2, max: 12 }
const COLUMNS = { min: 2, max: 24 }
export const MAX_KICK_OFFS = 4096

const drawingSchema = z.strictObject(
  {
    map: z.array(z.string({ error: 'A row of the map is text.' }), {
      error: '"map" must be a list of rows.',
    }),
    paces: z
      .array(wholeNumber('A pace', { min: 0, max: 9 }), { error: '"paces" must be a list.' })
      .optional(),
  },
  { error: 'A pitch is an object with a "map".' },
)
type Drawing = z.infer<typeof drawingSchema>

/** One drawing of a pitch, as all the kick-offs that it stands for. */
export const pitchSchema = drawingSchema.check(checkedBy(findProblems)).transform(kickOffsOf)

const widthOf = (row: string): number => row.replace(/G$/, '').length

/** From left to right, and then downwards. */
function cellsOf(map: readonly string[], tile: string): Cell[] {
  return map
    .flatMap((text, row) =>
      text.split('').flatMap((found, column): Cell[] => (found === tile ? [[row, column]] : [])),
    )
    .sort((a, b) => a[1] - b[1])
}

function findProblems({ map, paces }: Drawing): Problem[] {
  const problem = (message: string, ...path: Problem['path']) => [{ path, message }]
  const columns = widthOf(map[0] ?? '')
  if (map.length < ROWS.min || map.length > ROWS.max) {
    return problem(`A map has ${ROWS.min} to ${ROWS.max} rows.`, 'map')
  }
  if (columns < COLUMNS.min || columns > COLUMNS.max) {
    return problem(`A map has ${COLUMNS.min} to ${COLUMNS.max} columns.`, 'map')
  }
  const odd = map.findIndex((row) => !/^[.PD]*G?$/.test(row) || widthOf(row) !== columns)
  if (odd >= 0) {
    return problem(`Each row needs ${columns} of ".", "P" and "D", and may end in "G".`, 'map', odd)
  }
  if (cellsOf(map, 'P').length !== 1) return problem('A map needs exactly one "P".', 'map')
  if (cellsOf(map, 'G').length === 0) return problem('A map needs a "G".', 'map')
  const defenders = cellsOf(map, 'D').length
  if (paces && paces.length !== defenders) {
    return problem(`"paces" needs a number for each of the ${defenders} defenders.`, 'paces')
  }
  const runners = paces?.filter((pace) => pace > 0).length ?? 0
  return (2 * (map.length - 1)) ** runners > MAX_KICK_OFFS
    ? problem(`So many running defenders make over ${MAX_KICK_OFFS} kick-offs.`, 'paces')
    : []
}

function kickOffsOf({ map, paces = [] }: Drawing): Pitch[] {
  const rows = map.length
  const striker = itemAt(cellsOf(map, 'P'), 0)
  const goalRows = cellsOf(map, 'G').map(([row]) => row)
  const columns = widthOf(itemAt(map, 0))
  return cellsOf(map, 'D')
    .map((at, index) => waysToStart(at, paces[index] ?? 0, rows))
    .reduce<Defender[][]>(
      (teams, ways) => teams.flatMap((team) => ways.map((defender) => [...team, defender])),
      [[]],
    )
    .filter(
      (team) => new Set([striker, ...team.map(({ at }) => at)].map(String)).size > team.length,
    )
    .map((defenders) => ({ kind: 'pitch', rows, columns, goalRows, striker, defenders }))
}

/** A running defender starts anywhere in its column, heading either way but off the pitch. */
function waysToStart(at: Cell, pace: number, rows: number): Defender[] {
  if (pace === 0) return [{ at, pace, heading: 'south' }]
  const steps = range(rows - 1)
  return [
    ...steps.map((row): Defender => ({ at: [row, at[1]], pace, heading: 'south' })),
    ...steps.map((up): Defender => ({ at: [rows - 1 - up, at[1]], pace, heading: 'north' })),
  ]
}
