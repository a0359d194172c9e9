import type { View } from '../../../games/escape/rules'
import type { Cell, Heading, Size } from '../../../games/kit/grid'
import type { Subject } from './looks'

/** How each heading lies on the screen. */
export const DIRECTIONS: Readonly<Record<Heading, { x: number; y: number; degrees: number }>> = {
  north: { x: 0, y: -1, degrees: 0 },
  east: { x: 1, y: 0, degrees: 90 },
  south: { x: 0, y: 1, degrees: 180 },
  west: { x: -1, y: 0, degrees: 270 },
}

export interface Measures {
  /** In whole pixels, so that the floor stays sharp. */
  readonly cell: number
  readonly wall: number
}

export function measure({ rows, columns }: Size, width: number, height: number): Measures {
  // A wall of no thickness would take endless bricks to paint.
  const wall = Math.max(1, Math.round(Math.min(width, height) * 0.035))
  const cell = Math.floor(Math.min((width - 2 * wall) / columns, (height - 2 * wall) / rows))
  return { cell: Math.max(cell, 1), wall }
}

/** The place to click for a move, from the floor's top left corner. */
export interface MoveTarget {
  readonly heading: Heading
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

export function moveTargets(
  { player, rows, columns }: View,
  { cell, wall }: Measures,
): MoveTarget[] {
  /** Where a cell starts along one axis, and its length. Past the floor there is only the wall. */
  function span(index: number, count: number): [start: number, length: number] {
    if (index < 0) return [-wall, wall]
    return [index * cell, index < count ? cell : wall]
  }
  return Object.entries(DIRECTIONS).map(([heading, { x, y }]) => {
    const [left, width] = span(player.at[1] + x, columns)
    const [top, height] = span(player.at[0] + y, rows)
    return { heading: heading as Heading, left, top, width, height }
  })
}

export interface PlacedPiece {
  /** Tells it from the others, from turn to turn. An enemy's is its index. */
  readonly id: number | 'player'
  readonly look: Subject
  readonly at: Cell
  /** `null` for one that will stand still. */
  readonly heading: Heading | null
  /** Its top left corner, in cells. */
  readonly x: number
  readonly y: number
  readonly scale: number
}

/** The enemies and then the player. Pieces that share a cell shrink and stand round its centre. */
export function placePieces({ player, enemies, exit }: View): PlacedPiece[] {
  const pieces = [
    ...enemies.map(({ index, kind, at, facing }) => ({
      id: index,
      look: kind,
      at,
      heading: facing,
    })),
    { id: 'player' as const, look: 'player' as const, ...player },
  ]
  return pieces.map((piece) => {
    const [row, column] = piece.at
    const company = pieces.filter(({ at }) => at[0] === row && at[1] === column)
    // Smaller on the exit, so that the stairs show round it.
    const alone = exit[0] === row && exit[1] === column ? 0.72 : 1
    if (company.length === 1) return { ...piece, x: column, y: row, scale: alone }
    // From the top right, since the top left has the cell's chance of danger.
    const angle = Math.PI * (1.75 + (2 * company.indexOf(piece)) / company.length)
    const reach = 0.27
    return {
      ...piece,
      x: column + reach * Math.cos(angle),
      y: row + reach * Math.sin(angle),
      scale: company.length === 2 ? 0.66 : 0.56,
    }
  })
}

/** The cell under a point, which is measured from the floor's top left corner. */
export function cellAt(x: number, y: number, { cell }: Measures): Cell {
  return [Math.floor(y / cell), Math.floor(x / cell)]
}
