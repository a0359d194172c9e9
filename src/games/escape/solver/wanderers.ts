import { HEADINGS, sameCell, type Cell } from '../../kit/grid'
import { itemAt } from '../../../base/lists'
import { nextPieces } from '../enemy-moves'
import type { Enemy } from '../room'
import type { Piece, State } from '../state'
import { placeOf } from '../tiles'
import { isWanderer } from './positions'

const WAYS = 4

/** Every cell that one enemy can come to, each with its four headings in the order of HEADINGS. */
interface Axis {
  /** Among the room's enemies. */
  readonly enemy: number
  readonly pieces: readonly Piece[]
  readonly indexOf: (piece: Piece) => number
  /** Where each piece comes to if it goes the way that it faces. */
  readonly targets: Int32Array
  readonly turnChance: number
}

/** For each set of wanderers, as bits, the indexes of a table at which just those stand on one cell. */
export type Meetings = ReadonlyMap<number, Int32Array>

/**
 * The enemies that roll dice in a room without furniture. They heed neither the player nor each other, so a table of values has
 * one axis for each, and averaging over a turn's rolls can be done one axis at a time.
 */
export class Wanderers {
  readonly axes: readonly Axis[]
  /** The length of a table. */
  readonly size: number
  readonly #meetings = new Map<number, Meetings>()
  #scratch: Float64Array | undefined

  constructor(private readonly from: State) {
    this.axes = from.room.enemies.flatMap((enemy, index) =>
      isWanderer(enemy, from.room) ? axisOf(enemy, index, from) : [],
    )
    this.size = this.axes.reduce((size, { pieces }) => size * pieces.length, 1)
  }

  indexOf({ enemies }: State): number {
    return this.axes.reduce(
      (index, axis) => index * axis.pieces.length + axis.indexOf(itemAt(enemies, axis.enemy)),
      0,
    )
  }

  meetings(cell: Cell): Meetings {
    const place = placeOf(this.from.room, cell)
    const known = this.#meetings.get(place)
    if (known) return known
    const bits = new Map<number, number>()
    let stride = this.size
    for (const [bit, { pieces }] of this.axes.entries()) {
      const block = stride
      stride /= pieces.length
      const first = pieces.findIndex(({ at }) => sameCell(at, cell))
      if (first === -1) continue
      for (let from = first * stride; from < this.size; from += block) {
        for (let index = from; index < from + WAYS * stride; index++)
          bits.set(index, (bits.get(index) ?? 0) | (1 << bit))
      }
    }
    const lists: number[][] = []
    bits.forEach((met, index) => (lists[met] ??= []).push(index))
    const meetings = new Map<number, Int32Array>()
    lists.forEach((indexes, met) => meetings.set(met, Int32Array.from(indexes)))
    this.#meetings.set(place, meetings)
    return meetings
  }

  /** Turns values after the wanderers' move into their average before it. Gives back one table, and keeps the other. */
  average(table: Float64Array): Float64Array {
    let [source, stride] = [table, this.size]
    for (const axis of this.axes) {
      const result = this.#scratch ?? new Float64Array(this.size)
      stride /= axis.pieces.length
      averageAxis(source, result, axis, stride)
      this.#scratch = source
      source = result
    }
    return source
  }
}

function axisOf(enemy: Enemy, index: number, from: State): Axis {
  const pieces: Piece[] = []
  const firstOfCell = new Map<number, number>()
  function indexOf({ at, heading }: Piece): number {
    const place = placeOf(from.room, at)
    const first = firstOfCell.get(place) ?? pieces.push(...facingEachWay(at)) - WAYS
    firstOfCell.set(place, first)
    return first + HEADINGS.indexOf(heading)
  }
  indexOf(itemAt(from.enemies, index))
  const targets: number[] = []
  for (let first = 0; first < pieces.length; first += WAYS) {
    const ways = nextPieces(enemy, itemAt(pieces, first), from)
    targets.push(...ways.map(({ value }) => indexOf(value)))
  }
  const { turnChance } = enemy
  return { enemy: index, pieces, indexOf, targets: Int32Array.from(targets), turnChance }
}

const facingEachWay = (at: Cell): Piece[] => HEADINGS.map((heading) => ({ at, heading }))

/**
 * Much of the time of the odds is spent here. A redraw is worth the same whichever way a piece was
 * facing, so a cell's four pieces are worked out together. The chances are those of `nextHeadings`.
 */
function averageAxis(
  source: Float64Array,
  result: Float64Array,
  { pieces, targets, turnChance }: Axis,
  stride: number,
): void {
  const [kept, redrawn] = [1 - turnChance, turnChance / WAYS]
  const block = pieces.length * stride
  // The longer of the two runs goes innermost.
  const [span, step, outerSpan] =
    stride === 1 ? [source.length, block, block] : [stride, 1, source.length]
  for (let base = 0; base < outerSpan; base += block) {
    for (let first = 0; first < targets.length; first += WAYS) {
      const toA = (targets[first] ?? 0) * stride
      const toB = (targets[first + 1] ?? 0) * stride
      const toC = (targets[first + 2] ?? 0) * stride
      const toD = (targets[first + 3] ?? 0) * stride
      const own = first * stride
      for (let at = base; at < base + span; at += step) {
        const a = source[at + toA] ?? 0
        const b = source[at + toB] ?? 0
        const c = source[at + toC] ?? 0
        const d = source[at + toD] ?? 0
        const redraw = redrawn * (a + b + c + d)
        result[at + own] = redraw + kept * a
        result[at + own + stride] = redraw + kept * b
        result[at + own + stride * 2] = redraw + kept * c
        result[at + own + stride * 3] = redraw + kept * d
      }
    }
  }
}
