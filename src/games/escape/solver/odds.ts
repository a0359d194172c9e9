import { itemAt } from '../../kit/lists'
import { fail, ok, type Result } from '../../kit/result'
import { LIMITS } from '../limits'
import type { Room } from '../room'
import { start, type State } from '../state'
import { unfold, type Arrival, type Future } from './futures'
import { keyOf } from './search'
import { Wanderers, type Meetings } from './wanderers'

/** The chance to win by best play after each of the four headings, in the order of HEADINGS. */
export type MoveChances = readonly number[]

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
  if (deadline - first.turns > LIMITS.odds.turns)
    return fail(`Exact odds look ahead ${LIMITS.odds.turns} turns at most.`)
  const wanderers = new Wanderers(first)
  const layers = unfold(positions, deadline, wanderers)
  if (!layers.ok) return layers

  const tables = new Tables(wanderers.size)
  const answers = new Map<State, MoveChances>()
  let later = new Map<Future, Float64Array>()
  for (let turn = deadline - 1; turn >= first.turns; turn--) {
    const { futures, arrivals } = itemAt(layers.value, turn - first.turns)
    const afterMove = new Map<Arrival, Float64Array>()
    for (const arrival of arrivals.values()) {
      if (arrival.ends.every((end) => end === 'lost')) continue
      const ends = arrival.ends.map((end) =>
        typeof end === 'string' ? tables[end] : (later.get(end) ?? tables.lost),
      )
      afterMove.set(arrival, wanderers.average(tables.choose(ends, wanderers.meetings(arrival.at))))
    }
    const optionsOf = (future?: Future) =>
      future?.moves.map((move) => afterMove.get(move) ?? tables.lost) ?? []

    for (const position of positions.filter(({ turns }) => turns === turn)) {
      const index = wanderers.indexOf(position)
      answers.set(
        position,
        optionsOf(futures.get(keyOf(position))).map((table) => table[index] ?? NaN),
      )
    }
    tables.recycle(later.values())
    later = new Map(
      Array.from(futures.values(), (future) => [future, tables.best(optionsOf(future), discount)]),
    )
    tables.recycle(afterMove.values())
  }
  return ok(positions.map((position) => answers.get(position) ?? []))
}

/** The chance of winning a room within so many turns, by best play. */
export function winChance(room: Room, turns: number): Result<number, string> {
  if (turns === 0) return ok(0)
  const solved = solve([start(room)], Math.min(turns, room.torch ?? Infinity))
  return solved.ok ? ok(Math.max(...itemAt(solved.value, 0))) : solved
}

/** Exact, and without a branch: the processor cannot guess which is larger, and a wrong guess is slow. */
function larger(a: number, b: number): number {
  const isFirst = +(a > b)
  return isFirst * a + (1 - isFirst) * b
}

/** Tables of values, one for each way the wanderers can stand. Reusing them keeps memory flat. */
class Tables {
  readonly won: Float64Array
  readonly lost: Float64Array
  readonly #spare: Float64Array[] = []

  constructor(private readonly size: number) {
    this.won = new Float64Array(size).fill(1)
    this.lost = new Float64Array(size)
  }

  /** The first table, but where wanderers are met, the table for just those. */
  choose(tables: readonly Float64Array[], { indexes, met }: Meetings): Float64Array {
    const result = this.#take()
    result.set(itemAt(tables, 0))
    for (let meeting = 0; meeting < indexes.length; meeting++) {
      const index = indexes[meeting] ?? 0
      result[index] = tables[met[meeting] ?? 0]?.[index] ?? 0
    }
    return result
  }

  best(options: readonly Float64Array[], discount: number): Float64Array {
    const result = this.#take()
    const [a = this.lost, b = a, c = a, d = a] = options
    for (let index = 0; index < result.length; index++) {
      result[index] =
        discount *
        larger(larger(a[index] ?? 0, b[index] ?? 0), larger(c[index] ?? 0, d[index] ?? 0))
    }
    return result
  }

  recycle(tables: Iterable<Float64Array>): void {
    for (const table of tables) this.#spare.push(table)
  }

  #take(): Float64Array {
    return this.#spare.pop() ?? new Float64Array(this.size)
  }
}
