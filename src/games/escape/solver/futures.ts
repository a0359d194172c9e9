import { HEADINGS, neighbour, type Cell } from '../../kit/grid'
import { itemAt, range } from '../../kit/lists'
import { fail, ok, type Result } from '../../kit/result'
import { LIMITS } from '../limits'
import type { Room } from '../room'
import { outcome, type Piece, type State } from '../state'
import { placeOf, tileAt } from '../tiles'
import { movePlayer, resolveTurn } from '../turn'
import { certainMoves, keyOf } from './search'
import type { Wanderers } from './wanderers'

/** A position, but for where the wanderers are. */
export interface Future {
  readonly state: State
  /** For each heading. */
  moves: readonly Arrival[]
}

/** The player has moved, and it remains to see which wanderers come to the same cell. */
export interface Arrival {
  readonly at: Cell
  /** For each set of wanderers met, as bits. `lost` includes being too far away to win in time. */
  readonly ends: readonly (Future | 'won' | 'lost')[]
}

export interface Layer {
  readonly futures: Map<string, Future>
  /** Shared between the futures that lead to them, which saves most of the averaging. */
  readonly arrivals: Map<string, Arrival>
}

const NOWHERE: Piece = { at: [-1, -1], heading: 'north' }

const millions = (count: number) => `${count / 1e6} million`
const { states, positions } = LIMITS.odds
const tooLarge = () =>
  `This room is too large for exact odds, which stop at ${millions(states.perTurn)} states a turn, ${millions(states.inAll)} in all, or ${positions.toLocaleString('en')} positions of the player.`

/** Every position that can follow the given ones, a layer for each turn. This is quick, so it can refuse at once. */
export function unfold(
  starts: readonly State[],
  deadline: number,
  wanderers: Wanderers,
): Result<Layer[], string> {
  const { room, turns: first } = itemAt(starts, 0)
  if (wanderers.size > states.perTurn) return fail(tooLarge())
  const { enemiesWithDice } = LIMITS.odds
  if (wanderers.axes.length > enemiesWithDice)
    return fail(`Exact odds stop at ${enemiesWithDice} enemies that roll dice.`)
  const distances = distancesToExit(room)
  const layers = range(deadline - first + 1).map((): Layer => ({
    futures: new Map(),
    arrivals: new Map(),
  }))

  function futureOf(state: State): Future {
    const { futures } = itemAt(layers, state.turns - first)
    const key = keyOf(state)
    const future = futures.get(key) ?? { state, moves: [] }
    futures.set(key, future)
    return future
  }

  function endOf(state: State): Future | 'won' | 'lost' {
    const result = outcome(state)
    if (result !== 'playing') return result
    const distance = distances.get(placeOf(room, state.player.at)) ?? Infinity
    return state.turns + distance > deadline ? 'lost' : futureOf(state)
  }

  starts.forEach(futureOf)
  let count = 0
  for (const { futures, arrivals } of layers.slice(0, -1)) {
    count += futures.size
    if (
      count > positions ||
      futures.size * wanderers.size > states.perTurn ||
      count * wanderers.size > states.inAll
    ) {
      return fail(tooLarge())
    }
    for (const future of futures.values()) {
      const { state } = future
      const enemies = certainMoves(state)
      future.moves = HEADINGS.map((heading) => {
        const player = movePlayer(state, heading)
        const key = keyOf({ ...state, player, enemies })
        const arrival = arrivals.get(key) ?? {
          at: player.at,
          ends: range(1 << wanderers.axes.length).map((met) => {
            wanderers.axes.forEach(
              ({ enemy }, bit) => (enemies[enemy] = met & (1 << bit) ? player : NOWHERE),
            )
            return endOf(resolveTurn(state, heading, [...enemies]).state)
          }),
        }
        arrivals.set(key, arrival)
        return arrival
      })
    }
  }
  return ok(layers)
}

/** With every door open, so it is never too long. */
function distancesToExit(room: Room): Map<number, number> {
  const distances = new Map([[placeOf(room, room.exit), 0]])
  const queue: [Cell, number][] = [[room.exit, 0]]
  for (const [cell, distance] of queue) {
    for (const next of HEADINGS.map((heading) => neighbour(cell, heading))) {
      if (tileAt(room, next) === 'wall' || distances.has(placeOf(room, next))) continue
      distances.set(placeOf(room, next), distance + 1)
      queue.push([next, distance + 1])
    }
  }
  return distances
}
