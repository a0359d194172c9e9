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
