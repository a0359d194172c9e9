import { opposite, sameCell, type Cell, type Heading, type Size } from '../kit/grid'
import { itemAt, range } from '../../base/lists'
import { hasChance, nextPieces, rollsDice } from './enemy-moves'
import type { Damage, Enemy, EnemyKind } from './room'
import { starsOf, type Star } from './stars'
import { tileNow, type Piece, type State } from './state'
import { placeOf, type Tile } from './tiles'
import { movePlayer } from './turn'

export interface EnemyView extends Piece {
  readonly kind: EnemyKind
  readonly damage: Damage
  /** The chance that it redraws its heading each turn; `null` when it follows a route. */
  readonly turnChance: number | null
  /** Where it will try to go, when that is certain, and else its heading. `null` when it will stand. */
  readonly facing: Heading | null
  /** The cells of a guard's round. */
  readonly beat: readonly Cell[]
}

export interface View extends Size {
  readonly title: string
  readonly idea: string
  readonly exit: Cell
  readonly health: number
  readonly maxHealth: number
  /** Whether any health has been lost, even if a potion gave it back. */
  readonly hurt: boolean
  readonly keys: number
  readonly player: Piece
  /** The cell on which each move would leave the player. */
  readonly landings: Readonly<Record<Heading, Cell>>
  readonly enemies: readonly EnemyView[]
  /** The room's map as it was built, or nothing for a bare room. */
  readonly tiles: readonly string[]
  /** What still lies on the floor. */
  readonly things: readonly { readonly tile: Exclude<Tile, 'floor' | 'wall'>; readonly at: Cell }[]
  readonly spikeDamage: number
  readonly potionHealing: number
  readonly torch: { readonly left: number; readonly whole: number } | null
  readonly par: number | null
  readonly stars: readonly Star[]
  readonly hasChance: boolean
  /** The exact chance that an enemy ends the coming turn on a cell, where there is any. */
  readonly danger: readonly { readonly at: Cell; readonly chance: number }[]
}

export function view(state: State): View {
  const { room, enemies } = state
  const { torch } = room
  // Spelt out, since spreading is slow and a batch of bots asks for thousands of views a second.
  return {
    title: room.title,
    idea: room.idea,
    rows: room.rows,
    columns: room.columns,
    exit: room.exit,
    tiles: room.tiles,
    spikeDamage: room.spikeDamage,
    potionHealing: room.potionHealing,
    par: room.par,
    health: state.health,
    hurt: state.hurt,
    keys: state.keys,
    player: state.player,
    landings: {
      north: movePlayer(state, 'north').at,
      east: movePlayer(state, 'east').at,
      south: movePlayer(state, 'south').at,
      west: movePlayer(state, 'west').at,
    },
    maxHealth: room.health,
    enemies: room.enemies.map((enemy, index) => enemyView(enemy, itemAt(enemies, index), state)),
    things: room.tiles.flatMap((_, row) =>
      range(room.columns).flatMap((column) => {
        const tile = tileNow(state, [row, column])
        return tile === 'floor' || tile === 'wall' ? [] : { tile, at: [row, column] as const }
      }),
    ),
    torch: torch === null ? null : { left: torch - state.turns, whole: torch },
    stars: starsOf(state),
    hasChance: hasChance(room),
    danger: dangerOf(state),
  }
}

function enemyView(enemy: Enemy, piece: Piece, state: State): EnemyView {
  const { kind, damage, turnChance, route } = enemy
  const { at, heading } = piece
  if (rollsDice(enemy)) return { at, heading, kind, damage, beat: [], turnChance, facing: heading }

  const after = (from: Piece, turns: number) =>
    itemAt(nextPieces(enemy, from, { ...state, turns }), 0).value
  const next = after(piece, state.turns)
  const blocked = kind === 'hunter' ? null : opposite(next.heading)
  const facing = sameCell(next.at, at) ? blocked : next.heading

  let walker = piece
  const beat = range(kind === 'guard' ? (route?.length ?? 0) : 0).map(
    (ahead) => (walker = after(walker, state.turns + ahead)).at,
  )
  return { at, heading, kind, damage, beat, turnChance: route ? null : turnChance, facing }
}

export function dangerOf(state: State): View['danger'] {
  const { room } = state
  const cells = new Map<number, { at: Cell; chance: number }>()
  for (const [index, enemy] of room.enemies.entries()) {
    const moves = nextPieces(enemy, itemAt(state.enemies, index), state)
    for (const place of new Set(moves.map(({ value }) => placeOf(room, value.at)))) {
      // One enemy's ways to a cell exclude each other, while enemies roll independently.
      const ways = moves.filter(({ value }) => placeOf(room, value.at) === place)
      const chance = ways.reduce((sum, way) => sum + way.chance, 0)
      const others = cells.get(place)?.chance ?? 0
      cells.set(place, { at: itemAt(ways, 0).value.at, chance: 1 - (1 - others) * (1 - chance) })
    }
  }
  return [...cells.values()]
}
