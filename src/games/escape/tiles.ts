import { cellsOf, isInside, type Cell, type Size } from '../kit/grid'

/** How each tile is written in a map. A plate works the gates that have its letter as a capital. */
export const TILES = {
  '.': 'floor',
  '#': 'wall',
  K: 'key',
  D: 'door',
  '^': 'spikes',
  '+': 'potion',
  O: 'pit',
  x: 'plate',
  y: 'plate',
  z: 'plate',
  X: 'gate',
  Y: 'gate',
  Z: 'gate',
} as const
export type Tile = (typeof TILES)[keyof typeof TILES]

/** A crate is no tile, since it moves. In a map it stands on floor. */
export const CRATE = 'C'

/** The sign that a plate shares with its gates. */
export const MARKS = { x: 'circle', y: 'triangle', z: 'diamond' } as const
export type Mark = (typeof MARKS)[keyof typeof MARKS]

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

export const cellOf = ({ columns }: Size, place: number): Cell => [
  Math.floor(place / columns),
  place % columns,
]

/** Enemies never go through a door, even an open one. */
export const isWallToEnemies = (tile: Tile): boolean => tile === 'wall' || tile === 'door'

/** A room's crates, pits, plates and gates as it was built, by their places. */
export interface Furniture {
  /** Whether there is any at all. */
  readonly any: boolean
  readonly crates: readonly number[]
  readonly marks: ReadonlyMap<number, Mark>
  /** The plates and the gates of each mark that has any. */
  readonly locks: readonly {
    readonly mark: Mark
    readonly plates: readonly number[]
    readonly gates: readonly number[]
  }[]
}

/** Every turn of every search asks. */
const known = new WeakMap<Floor['tiles'], Furniture>()

export function furnitureOf(room: Floor): Furniture {
  let furniture = known.get(room.tiles)
  if (!furniture) known.set(room.tiles, (furniture = findFurniture(room)))
  return furniture
}

function findFurniture(room: Floor): Furniture {
  const placesOf = (letters: string) => cellsOf(room.tiles, letters).map((at) => placeOf(room, at))
  const sets = Object.entries(MARKS).map(([letter, mark]) => ({
    mark,
    plates: placesOf(letter),
    gates: placesOf(letter.toUpperCase()),
  }))
  const marks = new Map(
    sets.flatMap(({ mark, plates, gates }) => [...plates, ...gates].map((at) => [at, mark])),
  )
  return {
    any: marks.size > 0 || placesOf(`${CRATE}O`).length > 0,
    crates: placesOf(CRATE),
    marks,
    locks: sets.filter(({ gates }) => gates.length > 0),
  }
}
