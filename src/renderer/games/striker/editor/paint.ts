import { range } from '../../../../base/lists'
import type { Cell, Size } from '../../../../games/kit/grid'
import type { Tool } from '../../../ui/editing/level-kit'
import type { Drawing } from './level'

export const TOOLS = [
  { id: 'grass', name: 'Grass', key: '.', help: 'Clears a cell. A right click does the same.' },
  {
    id: 'striker',
    name: 'Striker',
    key: 'P',
    help: 'Where the pupil’s player starts, with the ball.',
  },
  {
    id: 'defender',
    name: 'Defender',
    key: 'D',
    help: 'Stands still. Click or drag on the pitch to put some down.',
  },
  {
    id: 'up',
    name: 'Runs up',
    key: 'U',
    single: true,
    help: 'A defender who runs up and down a column, starting upwards.',
  },
  {
    id: 'down',
    name: 'Runs down',
    key: 'V',
    single: true,
    help: 'A defender who runs up and down a column, starting downwards.',
  },
  {
    id: 'roamer',
    name: 'Any start',
    key: 'R',
    single: true,
    help: 'A runner who may start anywhere in the column. Each start is a kick-off, so pupils must look before they run.',
  },
  {
    id: 'keeper',
    name: 'Keeper',
    key: 'K',
    help: 'Stands in front of the goal, and runs between the posts.',
  },
  { id: 'cone', name: 'Cone', key: 'C', help: 'Blocks a run or a shot. No question can see it.' },
  {
    id: 'mate',
    name: 'Team-mate',
    key: 'T',
    single: true,
    help: 'Takes a pass. Click one again for another shirt number.',
  },
  {
    id: 'goal',
    name: 'Goal',
    key: 'G',
    single: true,
    help: 'Click a row to add it to the goal, or to take it out. Stars show where a shot scores.',
  },
] as const satisfies readonly Tool[]
export type ToolId = (typeof TOOLS)[number]['id']

const SHIRTS = Array.from('23456789')
const DEFENDERS = 'D^v'

/** A map's letter, and the pace of a defender who stands on it. */
interface Square {
  readonly tile: string
  readonly pace?: number
}
const GRASS: Square = { tile: '.' }

/** A drawing in a form that is easy to change, since a file lists the paces apart from the map. */
interface Plan {
  readonly squares: Square[][]
  readonly goals: boolean[]
}

export const sizeOf = ({ map }: Drawing): Size => ({
  rows: map.length,
  columns: map[0]?.replace(/G$/, '').length ?? 0,
})

/** In the order of a file's paces: from left to right, and then downwards. */
const cellsIn = ({ rows, columns }: Size): Cell[] =>
  range(columns).flatMap((column) => range(rows).map((row): Cell => [row, column]))

export function planOf(drawing: Drawing): Plan {
  const { map, paces = [] } = drawing
  const squares = map.map((): Square[] => [])
  let defenders = 0
  for (const [row, column] of cellsIn(sizeOf(drawing))) {
    const tile = map[row]?.charAt(column) ?? '.'
    const pace = DEFENDERS.includes(tile) ? (paces[defenders++] ?? Number(tile !== 'D')) : undefined
    squares[row]?.push({ tile, pace })
  }
  return { squares, goals: map.map((row) => row.endsWith('G')) }
}

function drawingOf({ squares, goals }: Plan, old: Drawing): Drawing {
  const map = squares.map(
    (row, index) => row.map(({ tile }) => tile).join('') + (goals[index] ? 'G' : ''),
  )
  const paces = cellsIn(sizeOf({ map })).flatMap(
    ([row, column]) => squares[row]?.[column]?.pace ?? [],
  )
  return {
    ...old,
    map,
    paces: paces.some((pace) => pace > 0) || /[v^]/.test(map.join()) ? paces : undefined,
  }
}

function put({ squares }: Plan, [row, column]: Cell, square: Square): void {
  squares[row]?.splice(column, 1, square)
}

function clear({ squares }: Plan, tile: string): void {
  for (const row of squares) {
    const column = row.findIndex((square) => square.tile === tile)
    if (column >= 0) row[column] = GRASS
  }
}

/** A drawing always keeps its one striker and some goal, and its keeper in front of that. */
export function paint(drawing: Drawing, tool: ToolId, [row, wanted]: Cell, pace: number): Drawing {
  const plan = planOf(drawing)
  const last = sizeOf(drawing).columns - 1
  const isInNet = wanted > last
  if (tool === 'goal' || (isInNet && tool === 'grass')) {
    plan.goals[row] = tool === 'goal' && !plan.goals[row]
    if (!plan.goals[row] && plan.squares[row]?.[last]?.tile === 'K') clear(plan, 'K')
    return plan.goals.includes(true) ? drawingOf(plan, drawing) : drawing
  }

  const cell: Cell = [row, tool === 'keeper' ? last : wanted]
  const present = plan.squares[row]?.[cell[1]]?.tile
  if (present === undefined || present === 'P') return drawing
  const square = tool === 'mate' ? nextMate(drawing, present) : squareFor(tool, pace)
  if (!square) return drawing
  if (tool === 'striker' || tool === 'keeper') clear(plan, square.tile)
  if (tool === 'keeper') plan.goals[row] = true
  put(plan, cell, square)
  return drawingOf(plan, drawing)
}

const squareFor = (tool: Exclude<ToolId, 'goal' | 'mate'>, pace: number): Square =>
  ({
    grass: GRASS,
    striker: { tile: 'P' },
    defender: { tile: 'D', pace: 0 },
    up: { tile: '^', pace },
    down: { tile: 'v', pace },
    roamer: { tile: 'D', pace },
    keeper: { tile: 'K' },
    cone: { tile: 'C' },
  })[tool]

/** The first free shirt after the one that is on the cell. */
function nextMate({ map }: Drawing, present: string): Square | undefined {
  const from = SHIRTS.indexOf(present) + 1
  const tile = [...SHIRTS.slice(from), ...SHIRTS].find((shirt) => !map.join().includes(shirt))
  return tile === undefined ? undefined : { tile }
}

/** It grows and shrinks at the foot and by the goal. The striker and the keeper stay on the pitch. */
export function resize(drawing: Drawing, { rows, columns }: Size): Drawing {
  const old = planOf(drawing)
  const find = (tile: string) =>
    cellsIn(sizeOf(drawing)).find(([row, column]) => old.squares[row]?.[column]?.tile === tile)
  const [[row, column] = [0, 0], keeper] = [find('P'), find('K')]
  clear(old, 'P')
  clear(old, 'K')
  const plan = {
    squares: range(rows).map((y) => range(columns).map((x) => old.squares[y]?.[x] ?? GRASS)),
    goals: range(rows).map((y) => old.goals[y] ?? false),
  }
  if (!plan.goals.includes(true)) plan.goals[rows - 1] = true
  if (keeper) put(plan, [keeper[0], columns - 1], { tile: 'K' })
  put(plan, [Math.min(row, rows - 1), Math.min(column, columns - 1)], { tile: 'P' })
  return drawingOf(plan, drawing)
}

const NAMES: Record<string, string> = {
  '.': 'grass',
  P: 'the striker',
  K: 'the keeper',
  C: 'a cone',
  '^': 'a defender who runs up',
  v: 'a defender who runs down',
}

export function describeCell(drawing: Drawing, [row, column]: Cell): string {
  const { squares, goals } = planOf(drawing)
  const square = squares[row]?.[column]
  if (!square) return goals[row] ? 'the goal' : 'beside the goal'
  if (square.tile === 'D') return square.pace ? 'a defender with any start' : 'a defender'
  return NAMES[square.tile] ?? `team-mate ${square.tile}`
}
