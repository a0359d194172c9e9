import { z } from 'zod'
import type { Outcome } from '../kit/game'
import { HEADINGS, sameCell, type Cell, type Heading } from '../kit/grid'
import type { EnemyKind, Room } from './room'
import { placeOf, tileAt, type Tile } from './tiles'

export const actionSchema = z.enum([...HEADINGS, 'keep'])
export type Action = z.infer<typeof actionSchema>

export interface Piece {
  readonly at: Cell
  readonly heading: Heading
}

export interface State {
  readonly room: Room
  readonly turns: number
  readonly health: number
  readonly hurt: boolean
  readonly keys: number
  /** The places of keys and potions that are taken and doors that are open, in order. */
  readonly used: readonly number[]
  readonly player: Piece
  /** In the order of the room's enemies. */
  readonly enemies: readonly Piece[]
}

/** `enemy` is an index into the view's enemies. */
export type Event =
  | { readonly type: 'player-moved' | 'player-bounced'; readonly heading: Heading }
  | {
      readonly type: 'enemy-turned' | 'enemy-bounced'
      readonly enemy: number
      readonly kind: EnemyKind
      readonly heading: Heading
    }
  | {
      readonly type: 'hit'
      readonly enemy: number
      readonly kind: EnemyKind
      readonly damage: number
    }
  | { readonly type: 'spiked'; readonly damage: number }
  | { readonly type: 'drank'; readonly amount: number }
  | { readonly type: 'took-key' | 'unlocked' | 'locked-out' | 'torch-out' | 'won' | 'lost' }

export function start(room: Room): State {
  return {
    room,
    turns: 0,
    health: room.health,
    hurt: false,
    keys: 0,
    used: [],
    player: { at: room.player, heading: room.firstHeading },
    enemies: room.enemies.map(({ at, heading = room.firstHeading }) => ({ at, heading })),
  }
}

/** What lies on a cell now. */
export function tileNow({ room, used }: State, cell: Cell): Tile {
  const tile = tileAt(room, cell)
  if (tile === 'floor' || tile === 'wall') return tile
  return used.includes(placeOf(room, cell)) ? 'floor' : tile
}

/** No health left is a loss, even on the exit. The torch's last turn may still reach it. */
export function outcome({ health, player, room, turns }: State): Outcome {
  if (health === 0) return 'lost'
  if (sameCell(player.at, room.exit)) return 'won'
  return turns === room.torch ? 'lost' : 'playing'
}
