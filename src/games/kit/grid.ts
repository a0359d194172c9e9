export const HEADINGS = ['north', 'east', 'south', 'west'] as const
export type Heading = (typeof HEADINGS)[number]

/** Counted from 0 at the top left. */
export type Cell = readonly [row: number, column: number]

export interface Size {
  readonly rows: number
  readonly columns: number
}

const STEP: Record<Heading, Cell> = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] }

const OPPOSITE: Record<Heading, Heading> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
}

export const opposite = (heading: Heading): Heading => OPPOSITE[heading]

export function neighbour(cell: Cell, heading: Heading): Cell {
  const step = STEP[heading]
  return [cell[0] + step[0], cell[1] + step[1]]
}

export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1]

export function isInside({ rows, columns }: Size, cell: Cell): boolean {
  return cell[0] >= 0 && cell[0] < rows && cell[1] >= 0 && cell[1] < columns
}

/** In steps, with nothing in the way. */
export const distance = (a: Cell, b: Cell): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1])

/** Where a drawn map has any of these tiles, in reading order. */
export function cellsOf(map: readonly string[], tiles: string): Cell[] {
  const cells: Cell[] = []
  map.forEach((line, row) => {
    for (let column = 0; column < line.length; column++)
      if (tiles.includes(line.charAt(column))) cells.push([row, column])
  })
  return cells
}

/** A cell as a learner's program is given it. */
export interface Position {
  readonly row: number
  readonly column: number
}

export const position = ([row, column]: Cell): Position => ({ row, column })
