import type { Chance } from '../../kit/dice'
import { HEADINGS, neighbour, type Cell } from '../../kit/grid'
import { itemAt } from '../../../base/lists'
import { certainPiece, nextPieces, rollsDice, roundOf } from '../enemy-moves'
import type { Enemy, Room } from '../room'
import type { Piece, State } from '../state'
import { furnitureOf, placeOf, tileAt } from '../tiles'

/** The same position without some of its enemies. */
export function without(state: State, leaveOut: (enemy: Enemy, piece: Piece) => boolean): State {
  const kept = state.room.enemies.map(
    (enemy, index) => !leaveOut(enemy, itemAt(state.enemies, index)),
  )
  const keep = <Item>(items: readonly Item[]) => items.filter((_, index) => kept[index])
  return {
    ...state,
    room: { ...state.room, enemies: keep(state.room.enemies) },
    enemies: keep(state.enemies),
  }
}

/** Where each enemy goes next. For one that rolls dice this is only one of its ways. */
export function certainMoves(state: State): Piece[] {
  return state.room.enemies.map((enemy, index) =>
    certainPiece(enemy, itemAt(state.enemies, index), state),
  )
}

/** Each way that all the enemies together can move, with its chance. */
export function everyWay(state: State): Chance<Piece[]>[] {
  return state.room.enemies.reduce<Chance<Piece[]>[]>(
    (ways, enemy, index) => {
      const pieces = nextPieces(enemy, itemAt(state.enemies, index), state)
      return ways.flatMap((way) =>
        pieces.map(({ value, chance }) => ({
          value: [...way.value, value],
          chance: way.chance * chance,
        })),
      )
    },
    [{ value: [], chance: 1 }],
  )
}

/** How many `everyWay` gives, so that they can be paid for before they are made. */
export const countWays = ({ enemies }: Room): number =>
  HEADINGS.length ** enemies.filter(rollsDice).length

/**
 * An enemy that rolls dice, and neither heeds nor changes anything else. Among furniture there is
 * none such: it may stop a crate, or hold a gate.
 */
export const isWanderer = (enemy: Enemy, room: Room): boolean =>
  rollsDice(enemy) && !furnitureOf(room).any

/**
 * Numbers positions by all that their future depends on, but for wanderers and the torch. The player's
 * heading is left out, since any can be picked.
 */
export class PositionKeys {
  readonly #surroundings = new Map<string, number>()

  of(state: State): number {
    return keyOf(state, this.#surroundingsOf(state))
  }

  /** Numbers the positions that one turn with no push can lead to. They mostly differ only in the player, which is quick to tell. */
  after(state: State, enemies: readonly Piece[]): (next: State) => number {
    const surroundings = this.#surroundingsOf({ ...state, enemies, turns: state.turns + 1 })
    return (next) => (next.used === state.used ? keyOf(next, surroundings) : this.of(next))
  }

  #surroundingsOf({ room, used, crates, enemies, turns }: State): number {
    // Each part is one character, which is several times quicker than joining numbers.
    const parts = [used.length, ...used, ...crates]
    for (const [index, enemy] of room.enemies.entries()) {
      if (isWanderer(enemy, room)) continue
      const piece = itemAt(enemies, index)
      parts.push(placeOf(room, piece.at))
      if (enemy.route) {
        const { step, backwards } = roundOf(enemy.route, piece, turns)
        parts.push(step, step >> 16, Number(backwards))
      } else if (enemy.kind !== 'hunter') parts.push(HEADINGS.indexOf(piece.heading))
    }
    const text = String.fromCharCode(...parts)
    const number = this.#surroundings.get(text) ?? this.#surroundings.size
    this.#surroundings.set(text, number)
    return number
  }
}

const keyOf = ({ room, player, health }: State, surroundings: number): number =>
  (surroundings * room.rows * room.columns + placeOf(room, player.at)) * (room.health + 1) + health

/** Measures a cell's steps to the exit. It takes only walls to be in the way, so it is never too long. */
export function distanceToExit(room: Room): (cell: Cell) => number {
  const distances = new Map([[placeOf(room, room.exit), 0]])
  const queue: [Cell, number][] = [[room.exit, 0]]
  for (const [cell, distance] of queue) {
    for (const next of HEADINGS.map((heading) => neighbour(cell, heading))) {
      if (tileAt(room, next) === 'wall' || distances.has(placeOf(room, next))) continue
      distances.set(placeOf(room, next), distance + 1)
      queue.push([next, distance + 1])
    }
  }
  return (cell) => distances.get(placeOf(room, cell)) ?? Infinity
}
