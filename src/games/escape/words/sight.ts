import { position, type Heading, type Position } from '../../kit/grid'
import type { EnemyKind } from '../room'
import type { Mark, Tile } from '../tiles'
import type { View } from '../view'

/** A bot's directions are those of its commands. */
export const DIRECTIONS = { north: 'up', south: 'down', west: 'left', east: 'right' } as const
export type Direction = (typeof DIRECTIONS)[Heading]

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
    /** The directions of its route, from the next one on. It is empty for an enemy without one. */
    readonly route: readonly Direction[]
  })[]
  readonly crates: readonly Position[]
  readonly plates: readonly (Position & { readonly mark: Mark; readonly down: boolean })[]
  readonly gates: readonly (Position & { readonly mark: Mark; readonly open: boolean })[]
  readonly rows: number
  readonly columns: number
  readonly spikeDamage: number
  readonly potionHealing: number
  /** By row, then column. Under a crate it is what the crate stands on. */
  readonly tiles: readonly (readonly Tile[])[]
  /** By row, then column: the chance that an enemy ends the coming turn there. */
  readonly danger: readonly (readonly number[])[]
}

function gridOf<Value>({ rows, columns }: View, value: Value): Value[][] {
  const row = Array<Value>(columns).fill(value)
  return Array<Value[]>(rows)
    .fill(row)
    .map(() => row.slice())
}

export function sightOf(view: View): Sight {
  const { player, maxHealth } = view
  const tiles = gridOf<Tile>(view, 'floor')
  const danger = gridOf(view, 0)
  for (const [row, letters] of view.tiles.entries()) {
    for (const { index } of letters.matchAll(/#/g)) tiles[row]?.fill('wall', index, index + 1)
  }
  const crates: Position[] = []
  const plates: Sight['plates'][number][] = []
  const gates: Sight['gates'][number][] = []
  for (const { at, tile, mark, active = false } of view.things) {
    if (tile === 'crate') crates.push(position(at))
    else tiles[at[0]]?.fill(tile, at[1], at[1] + 1)
    if (mark && tile === 'plate') plates.push({ ...position(at), mark, down: active })
    if (mark && tile === 'gate') gates.push({ ...position(at), mark, open: active })
  }
  for (const { at, chance } of view.danger) danger[at[0]]?.fill(chance, at[1], at[1] + 1)
  return {
    player: { row: player.at[0], column: player.at[1], heading: DIRECTIONS[player.heading] },
    exit: position(view.exit),
    health: view.health,
    maxHealth,
    keys: view.keys,
    torch: view.torch?.left ?? null,
    enemies: view.enemies.map(({ kind, at, facing, damage, turnChance, beat, route }) => ({
      kind,
      row: at[0],
      column: at[1],
      heading: facing && DIRECTIONS[facing],
      damage: damage === 'all' ? maxHealth : damage,
      turnChance: turnChance ?? 0,
      patrol: beat.map(position),
      route: route.map((heading) => DIRECTIONS[heading]),
    })),
    crates,
    plates,
    gates,
    rows: view.rows,
    columns: view.columns,
    spikeDamage: view.spikeDamage,
    potionHealing: view.potionHealing,
    tiles,
    danger,
  }
}
