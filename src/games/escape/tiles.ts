import { isInside, type Cell, type Size } from '../kit/grid'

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

/** A room's size, and its map without the player and the exit. */
interface Floor extends Size {
  readonly tiles: readonly string[]
}

/** As the room was built. Outside it all is wall. */
export function tileAt(room: Floor, cell: Cell): Tile {
  if (!isInside(room, cell)) return 'wall'
  const letter = room.tiles[cell[0]]?.charAt(cell[1])
  return letter ? (BY_LETTER[letter] ?? 'floor') : 'floor'
}

/** A cell as one number. */
export const placeOf = ({ columns }: Size, cell: Cell): number => cell[0] * columns + cell[1]

/** Enemies never go through a door, even an open one. */
export function enemyMayEnter(room: Floor, cell: Cell): boolean {
  const tile = tileAt(room, cell)
  return tile !== 'wall' && tile !== 'door'
}
