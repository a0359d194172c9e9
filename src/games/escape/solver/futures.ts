import { HEADINGS, type Cell } from '../../kit/grid'
import { itemAt, range } from '../../../base/lists'
import { fail, ok, type Result } from '../../../base/result'
import { rollsDice } from '../enemy-moves'
import { LIMITS } from '../limits'
import { asEnemiesFindIt, movePlayer } from '../player-moves'
import { outcome, type Piece, type State } from '../state'
import { furnitureOf } from '../tiles'
import { resolveTurn } from '../turn'
import { TOO_LARGE } from '../words/checks'
import type { Budget } from './budget'
import { certainMoves, countWays, distanceToExit, everyWay, PositionKeys } from './positions'
import { Wanderers } from './wanderers'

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
  readonly ends: readonly End[]
  /** Among furniture, the ends are instead the ways that the dice can fall, and have these chances. */
  readonly chances?: readonly number[]
}

type End = Future | 'won' | 'lost'

interface Layer {
  readonly futures: Map<number, Future>
  /** Shared between the futures that lead to them, which saves most of the averaging. */
  readonly arrivals: Map<number, Arrival>
}

/** All that can follow some positions of one game, up to a deadline. */
export interface Outlook {
  readonly starts: readonly { readonly position: State; readonly future: Future }[]
  /** One for each turn, from that of the first position up to the deadline. */
  readonly layers: readonly Layer[]
  readonly wanderers: Wanderers
  /** How many states there are to work out. */
  readonly states: number
}

const NOWHERE: Piece = { at: [-1, -1], heading: 'north' }

/**
 * The quick half of the odds, and the only one that can refuse. `positions` are from one game,
 * earliest first, and all before the deadline, which is a turn's number.
 */
export function lookAhead(
  positions: readonly State[],
  deadline: number,
  budget: Budget,
): Result<Outlook, string> {
  const first = itemAt(positions, 0)
  const { turns, enemiesWithDice, states: most } = LIMITS.odds
  if (deadline - first.turns > turns) return fail(TOO_LARGE.turns)
  if (first.room.enemies.filter(rollsDice).length > enemiesWithDice)
    return fail(TOO_LARGE.enemiesWithDice)
  const wanderers = new Wanderers(first)

  const distanceFrom = distanceToExit(first.room)
  const keys = new PositionKeys()
  const meetings = range(1 << wanderers.axes.length)
  const layers = range(deadline - first.turns + 1).map((): Layer => ({
    futures: new Map(),
    arrivals: new Map(),
  }))

  function futureOf(state: State, key: number): Future {
    const { futures } = itemAt(layers, state.turns - first.turns)
    const future = futures.get(key) ?? { state, moves: [] }
    futures.set(key, future)
    return future
  }

  function endOf(next: State, keyOf: (state: State) => number): End {
    const result = outcome(next)
    if (result !== 'playing') return result
    const isTooFar = next.turns + distanceFrom(next.player.at) > deadline
    return isTooFar ? 'lost' : futureOf(next, keyOf(next))
  }

  function movesAmongFurniture(state: State, arrivals: Layer['arrivals']): Arrival[] {
    return HEADINGS.map((heading) => {
      const ways = everyWay(asEnemiesFindIt(state, heading))
      const arrival = {
        at: movePlayer(state, heading).at,
        ends: ways.map(({ value }) =>
          endOf(resolveTurn(state, heading, value).state, (next) => keys.of(next)),
        ),
        chances: ways.map(({ chance }) => chance),
      }
      arrivals.set(arrivals.size, arrival)
      return arrival
    })
  }

  function movesFrom(state: State, arrivals: Layer['arrivals']): Arrival[] {
    const enemies = certainMoves(state)
    const keyOf = keys.after(state, enemies)
    return HEADINGS.map((heading) => {
      const player = movePlayer(state, heading)
      const key = keyOf({ ...state, player })
      const arrival = arrivals.get(key) ?? {
        at: player.at,
        ends: meetings.map((met) => {
          wanderers.axes.forEach(
            ({ enemy }, bit) => (enemies[enemy] = met & (1 << bit) ? player : NOWHERE),
          )
          // Where the wanderers are in a future is never read, so they can all share one list.
          return endOf(resolveTurn(state, heading, enemies).state, keyOf)
        }),
      }
      arrivals.set(key, arrival)
      return arrival
    })
  }

  const starts = positions.map((position) => ({
    position,
    future: futureOf(position, keys.of(position)),
  }))
  let states = 0
  for (const { futures, arrivals } of layers.slice(0, -1)) {
    states += futures.size * wanderers.size
    if (futures.size * wanderers.size > most.perTurn) return fail(TOO_LARGE.statesPerTurn)
    if (states > most.inAll) return fail(TOO_LARGE.statesInAll)
    for (const future of futures.values()) {
      if (furnitureOf(first.room).any) {
        if (!budget.pay(future.state, HEADINGS.length * countWays(first.room)))
          return fail(TOO_LARGE.steps)
        future.moves = movesAmongFurniture(future.state, arrivals)
        continue
      }
      const known = arrivals.size
      future.moves = movesFrom(future.state, arrivals)
      const tried = Math.max(HEADINGS.length, (arrivals.size - known) * meetings.length)
      if (!budget.pay(future.state, tried)) return fail(TOO_LARGE.steps)
    }
  }
  return ok({ starts, layers, wanderers, states })
}
