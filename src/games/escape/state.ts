import { z } from 'zod'
import type { Outcome } from '../kit/game'
import { HEADINGS, sameCell, type Cell, type Heading } from '../kit/grid'
import type { EnemyKind, Room } from './room'
import { furnitureOf, placeOf, tileAt, type Mark, type Tile } from './tiles'

export const actionSchema = z.enum([...HEADINGS, 'keep'])
export type Action = z.infer<typeof actionSchema>

export interface Piece {
  readonly at: Cell
  readonly heading: Heading
  /** A hunter that a pit has swallowed. It takes no more part. */
  readonly fallen?: true
  /** Where an enemy is in its route, once it has been turned round. Until then the turn's number tells. */
  readonly round?: { readonly step: number; readonly backwards: boolean }
}

export interface State {
  readonly room: Room
  readonly turns: number
  readonly health: number
  readonly hurt: boolean
  readonly keys: number
  /** The places of keys and potions that are taken, doors that are open and pits that are filled, in order. */
  readonly used: readonly number[]
  /** Their places, in order. */
  readonly crates: readonly number[]
  /** Their places. They follow from where the pieces and the crates stand. */
  readonly openGates: readonly number[]
  readonly player: Piece
  /** In the order of the room's enemies. */
  readonly enemies: readonly Piece[]
}

/** `enemy` is an index into the room's enemies. */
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
  | { readonly type: 'pushed' | 'filled'; readonly heading: Heading }
  | {
      readonly type: 'swallowed'
      readonly enemy: number
      readonly kind: EnemyKind
      readonly at: Cell
    }
  | { readonly type: 'gate-opened' | 'gate-shut'; readonly mark: Mark }
  | { readonly type: 'spiked'; readonly damage: number }
  | { readonly type: 'drank'; readonly amount: number }
  | { readonly type: 'took-key' | 'unlocked' | 'locked-out' | 'torch-out' | 'won' | 'lost' }

export function start(room: Room): State {
  const player = { at: room.player, heading: room.firstHeading }
  const enemies = room.enemies.map(({ at, heading = room.firstHeading }) => ({ at, heading }))
  const { crates } = furnitureOf(room)
  return {
    room,
    turns: 0,
    health: room.health,
    hurt: false,
    keys: 0,
    used: [],
    crates,
    openGates: gatesHeldOpen(room, crates, player, enemies),
    player,
    enemies,
  }
}

const NO_GATES: readonly number[] = []

/** A gate is open while anything stands on one of its plates, or in the gateway itself. */
export function gatesHeldOpen(
  room: Room,
  crates: readonly number[],
  player: Piece,
  enemies: readonly Piece[],
): readonly number[] {
  const { locks } = furnitureOf(room)
  if (locks.length === 0) return NO_GATES
  const isTaken = (place: number) =>
    placeOf(room, player.at) === place ||
    crates.includes(place) ||
    enemies.some(({ at }) => placeOf(room, at) === place)
  const open: number[] = []
  for (const { plates, gates } of locks) {
    const isHeld = plates.some(isTaken)
    for (const gate of gates) if (isHeld || isTaken(gate)) open.push(gate)
  }
  return open
}

/** `cell` must be inside the room. */
export const hasCrate = ({ room, crates }: State, cell: Cell): boolean =>
  crates.includes(placeOf(room, cell))

/** `cell` must hold a gate. */
export const isShut = ({ room, openGates }: State, cell: Cell): boolean =>
  !openGates.includes(placeOf(room, cell))

/** What lies on a cell now, under any crate. */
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
