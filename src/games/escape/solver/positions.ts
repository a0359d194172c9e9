import { HEADINGS, neighbour, type Cell } from '../../kit/grid'
import { itemAt } from '../../../base/lists'
import { nextPieces, rollsDice } from '../enemy-moves'
import type { Enemy, Room } from '../room'
import type { Piece, State } from '../state'
import { placeOf, tileAt } from '../tiles'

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
  return state.room.enemies.map(
    (enemy, index) => itemAt(nextPieces(enemy, itemAt(state.enemies, index), state), 0).value,
  )
}

/**
 * Numbers positions by all that their future depends on, but for dice and the torch. The player's
 * heading is left out, since any can be picked.
 */
export class PositionKeys {
  readonly #surroundings = new Map<string, number>()

  of(state: State): number {
    return keyOf(state, this.#surroundingsOf(state))
  }

  /** Numbers the positions that one turn can lead to. They mostly differ only in the player, which is quick to tell. */
  after(state: State, enemies: readonly Piece[]): (next: State) => number {
    const surroundings = this.#surroundingsOf({ ...state, enemies, turns: state.turns + 1 })
    return (next) => (next.used === state.used ? keyOf(next, surroundings) : this.of(next))
  }

  #surroundingsOf({ room, used, enemies, turns }: State): number {
    const parts: (string | number)[] = [...used, 'and']
    for (const [index, enemy] of room.enemies.entries()) {
      if (rollsDice(enemy)) continue
      const { at, heading } = itemAt(enemies, index)
      parts.push(placeOf(room, at))
      if (enemy.route) parts.push(turns % enemy.route.length)
      else if (enemy.kind !== 'hunter') parts.push(heading)
    }
    const text = parts.join()
    const number = this.#surroundings.get(text) ?? this.#surroundings.size
    this.#surroundings.set(text, number)
    return number
  }
}

const keyOf = ({ room, player, health }: State, surroundings: number): number =>
  (surroundings * room.rows * room.columns + placeOf(room, player.at)) * (room.health + 1) + health

/** Measures a cell's steps to the exit. It takes every door to be open, so it is never too long. */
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
