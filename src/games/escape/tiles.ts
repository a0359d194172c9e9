import { isInside, type Cell } from '../kit/grid'
import type { Room } from './room'

/** How each tile is written in a map. */
export const TILES = {
  '.': 'floor',
  '#': 'wall',
  K: 'key',
  D: 'door',
  '^': 'spikes',
  '+': 'potion',
} as const
export type Tile = (typeof TILES)[keyof typeof TILES]

const BY_LETTER: Readonly<Record<string, Tile>> = TILES

/** As the room was built. Outside it all is wall. */
export function tileAt(room: Room, cell: Cell): Tile {
  if (!isInside(room, cell)) return 'wall'
  const letter = room.tiles[cell[0]]?.charAt(cell[1])
  return letter ? (BY_LETTER[letter] ?? 'floor') : 'floor'
}

/** A cell as one number. */
export const placeOf = ({ columns }: Pick<Room, 'columns'>, cell: Cell): number =>
  cell[0] * columns + cell[1]

/** Enemies never go through a door, even an open one. */
export function enemyMayEnter(room: Room, cell: Cell): boolean {
  const tile = tileAt(room, cell)
  return tile !== 'wall' && tile !== 'door'
}
