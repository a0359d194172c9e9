import type { Cell, Heading } from '../../kit/grid'
import { range } from '../../kit/lists'
import type { EnemyKind } from '../room'
import type { Tile } from '../tiles'
import type { View } from '../view'

/** A bot's directions are those of its commands. */
export const DIRECTIONS = { north: 'up', south: 'down', west: 'left', east: 'right' } as const
export type Direction = (typeof DIRECTIONS)[Heading]

interface Position {
  readonly row: number
  readonly column: number
}

/** What `look()` answers. Learners' programs rely on it: add to it, but change nothing. */
export interface Sight {
  readonly player: Position & { readonly heading: Direction }
  readonly exit: Position
  readonly health: number
  readonly maxHealth: number
  readonly keys: number
  /** The turns that are left, if the room counts them. */
  readonly torch: number | null
  readonly enemies: readonly (Position & {
    readonly kind: EnemyKind
    /** `null` for a hunter that will stand still. */
    readonly heading: Direction | null
    readonly damage: number
    readonly turnChance: number
    /** The cells of a guard's round, from its next one on. */
    readonly patrol: readonly Position[]
  })[]
  readonly rows: number
  readonly columns: number
  readonly spikeDamage: number
  readonly potionHealing: number
  /** By row, then column. */
  readonly tiles: readonly (readonly Tile[])[]
  /** By row, then column: the chance that an enemy ends the coming turn there. */
  readonly danger: readonly (readonly number[])[]
}

const position = ([row, column]: Cell): Position => ({ row, column })

export function sightOf(view: View): Sight {
  const { player, health, maxHealth, keys, rows, columns, spikeDamage, potionHealing } = view
  const tiles = range(rows).map((row) =>
    range(columns).map((column): Tile => (view.tiles[row]?.[column] === '#' ? 'wall' : 'floor')),
  )
  const danger = tiles.map((row) => row.map(() => 0))
  for (const { at, tile } of view.things) tiles[at[0]]?.splice(at[1], 1, tile)
  for (const { at, chance } of view.danger) danger[at[0]]?.splice(at[1], 1, chance)
  return {
    player: { ...position(player.at), heading: DIRECTIONS[player.heading] },
    exit: position(view.exit),
    ...{ health, maxHealth, keys, torch: view.torch?.left ?? null },
    enemies: view.enemies.map(({ kind, at, facing, damage, turnChance, beat }) => ({
      kind,
      ...position(at),
      heading: facing && DIRECTIONS[facing],
      damage: damage === 'all' ? maxHealth : damage,
      turnChance: turnChance ?? 0,
      patrol: beat.map(position),
    })),
    ...{ rows, columns, spikeDamage, potionHealing, tiles, danger },
  }
}
