import { itemAt } from '../../../base/lists'
import type { Meetings } from './wanderers'

/** A game that is over, or a table for each of the four moves. */
export type Ending = 'won' | 'lost' | readonly Float64Array[]

/** By arithmetic, since the processor cannot guess how a comparison will go, and a wrong guess is slow. */
const twiceTheLarger = (a: number, b: number): number => a + b + Math.abs(a - b)

/** Tables of values, one for each way the wanderers can stand. Reusing them keeps memory flat. */
export class Tables {
  readonly lost: Float64Array
  readonly #spare: Float64Array[] = []

  constructor(
    private readonly size: number,
    private readonly discount: number,
  ) {
    this.lost = new Float64Array(size)
  }

  /** The value of best play: by the first ending, but where wanderers are met, by the one for just those. */
  best(endings: readonly Ending[], meetings: Meetings): Float64Array {
    const result = this.#spare.pop() ?? new Float64Array(this.size)
    this.#fill(result, itemAt(endings, 0))
    for (const [met, indexes] of meetings) this.#patch(result, itemAt(endings, met), indexes)
    return result
  }

  /** The value of best play after endings that come by chance. With no wanderers, a table holds one value. */
  mean(endings: readonly Ending[], chances: readonly number[]): Float64Array {
    const result = this.#spare.pop() ?? new Float64Array(this.size)
    let sum = 0
    for (const [index, ending] of endings.entries()) {
      this.#fill(result, ending)
      sum += itemAt(chances, index) * (result[0] ?? 0)
    }
    return result.fill(sum)
  }

  recycle(tables: Iterable<Float64Array>): void {
    for (const table of tables) this.#spare.push(table)
  }

  #fill(result: Float64Array, ending: Ending): void {
    if (typeof ending === 'string') return void result.fill(ending === 'won' ? 1 : 0)
    const [a = this.lost, b = a, c = a, d = a] = ending
    const { discount } = this
    for (let index = 0; index < result.length; index++)
      result[index] = discount * largestAt(index, a, b, c, d)
  }

  #patch(result: Float64Array, ending: Ending, indexes: Int32Array): void {
    const isOver = typeof ending === 'string'
    const [a = this.lost, b = a, c = a, d = a] = isOver ? [] : ending
    const final = ending === 'won' ? 1 : 0
    for (let place = 0; place < indexes.length; place++) {
      const index = indexes[place] ?? 0
      result[index] = isOver ? final : this.discount * largestAt(index, a, b, c, d)
    }
  }
}

function largestAt(
  index: number,
  a: Float64Array,
  b: Float64Array,
  c: Float64Array,
  d: Float64Array,
): number {
  const first = twiceTheLarger(a[index] ?? 0, b[index] ?? 0)
  const second = twiceTheLarger(c[index] ?? 0, d[index] ?? 0)
  return twiceTheLarger(first, second) * 0.25
}
