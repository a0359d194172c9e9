import { itemAt } from '../../kit/lists'
import { fail, ok, type Result } from '../../kit/result'
import { LIMITS } from '../limits'
import type { Room } from '../room'
import { start, type State } from '../state'
import { unfold, type Arrival, type Future, type Layer } from './futures'
import { keyOf } from './search'
import { Tables } from './tables'
import { Wanderers } from './wanderers'

/** The chance to win by best play after each of the four headings, in the order of HEADINGS. */
export type MoveChances = readonly number[]

/** The quick half of `solve`, and the only one that can refuse. */
export function lookAhead(
  positions: readonly State[],
  deadline: number,
): Result<{ wanderers: Wanderers; layers: Layer[] }, string> {
  const first = itemAt(positions, 0)
  if (deadline - first.turns > LIMITS.odds.turns)
    return fail(`Exact odds look ahead ${LIMITS.odds.turns} turns at most.`)
  const wanderers = new Wanderers(first)
  const layers = unfold(positions, deadline, wanderers)
  return layers.ok ? ok({ wanderers, layers: layers.value }) : layers
}

/**
 * Works back from the deadline, which is a turn's number. `positions` are from one game, earliest
 * first, and all before the deadline. A `discount` below 1 makes a later win worth less.
 */
export function solve(
  positions: readonly State[],
  deadline: number,
  discount = 1,
): Result<MoveChances[], string> {
  const first = itemAt(positions, 0)
  const outlook = lookAhead(positions, deadline)
  if (!outlook.ok) return outlook
  const { wanderers, layers } = outlook.value

  const tables = new Tables(wanderers.size, discount)
  const answers = new Map<State, MoveChances>()
  let values = new Map<Arrival, Float64Array>()
  const optionsOf = (future: Future) => future.moves.map((move) => values.get(move) ?? tables.lost)
  for (let turn = deadline - 1; turn >= first.turns; turn--) {
    const { futures, arrivals } = itemAt(layers, turn - first.turns)
    const earlier = new Map<Arrival, Float64Array>()
    for (const arrival of arrivals.values()) {
      if (arrival.ends.every((end) => end === 'lost')) continue
      const ends = arrival.ends.map((end) => (typeof end === 'string' ? end : optionsOf(end)))
      earlier.set(arrival, wanderers.average(tables.best(ends, wanderers.meetings(arrival.at))))
    }
    tables.recycle(values.values())
    values = earlier

    for (const position of positions.filter(({ turns }) => turns === turn)) {
      const [future, index] = [futures.get(keyOf(position)), wanderers.indexOf(position)]
      // Rounding can take a certain win a hair past 1.
      const chanceIn = (table: Float64Array) => Math.min(table[index] ?? NaN, 1)
      answers.set(position, future ? optionsOf(future).map(chanceIn) : [])
    }
  }
  return ok(positions.map((position) => answers.get(position) ?? []))
}

/** The chance of winning a room within so many turns, by best play. */
export function winChance(room: Room, turns: number): Result<number, string> {
  if (turns === 0) return ok(0)
  const solved = solve([start(room)], Math.min(turns, room.torch ?? Infinity))
  return solved.ok ? ok(Math.max(...itemAt(solved.value, 0))) : solved
}
