import { itemAt } from '../../../base/lists'
import { ok, type Result } from '../../../base/result'
import type { Room } from '../room'
import { start } from '../state'
import { Budget } from './budget'
import { lookAhead, type Arrival, type Future, type Outlook } from './futures'
import { Tables } from './tables'

/** The chance to win by best play after each of the four headings, in the order of HEADINGS. */
export type MoveChances = readonly number[]

/** Gives the chances at each start, by working back from the deadline. A `discount` below 1 makes a later win worth less. */
export function solve({ starts, layers, wanderers }: Outlook, discount = 1): MoveChances[] {
  const firstTurn = itemAt(starts, 0).position.turns
  const tables = new Tables(wanderers.size, discount)
  const answers: MoveChances[] = []
  let values = new Map<Arrival, Float64Array>()
  const optionsOf = (future: Future) => future.moves.map((move) => values.get(move) ?? tables.lost)
  for (let layer = layers.length - 2; layer >= 0; layer--) {
    const earlier = new Map<Arrival, Float64Array>()
    for (const arrival of itemAt(layers, layer).arrivals.values()) {
      if (arrival.ends.every((end) => end === 'lost')) continue
      const ends = arrival.ends.map((end) => (typeof end === 'string' ? end : optionsOf(end)))
      const table = arrival.chances
        ? tables.mean(ends, arrival.chances)
        : wanderers.average(tables.best(ends, wanderers.meetings(arrival.at)))
      earlier.set(arrival, table)
    }
    tables.recycle(values.values())
    values = earlier

    for (const [index, { position, future }] of starts.entries()) {
      if (position.turns !== firstTurn + layer) continue
      const place = wanderers.indexOf(position)
      // Rounding can take a certain win a hair past 1.
      answers[index] = optionsOf(future).map((table) => Math.min(table[place] ?? NaN, 1))
    }
  }
  return answers
}

/** The chance to win by best play from an outlook's first position. */
export const bestChance = (outlook: Outlook): number => Math.max(...itemAt(solve(outlook), 0))

/** The chance of winning a room within so many turns, by best play. */
export function winChance(
  room: Room,
  turns: number,
  budget = new Budget(),
): Result<number, string> {
  if (turns === 0) return ok(0)
  const outlook = lookAhead([start(room)], Math.min(turns, room.torch ?? Infinity), budget)
  return outlook.ok ? ok(bestChance(outlook.value)) : outlook
}
