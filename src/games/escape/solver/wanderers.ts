import type { Cell } from '../../kit/grid'
import { itemAt } from '../../kit/lists'
import { nextPieces, rollsDice } from '../enemy-moves'
import type { Enemy } from '../room'
import type { Piece, State } from '../state'
import { placeOf } from '../tiles'

/** A redraw has four outcomes. */
const WAYS = 4

/** Every cell and heading that one enemy can come to, and the ways from each. */
interface Axis {
  /** Among the room's enemies. */
  readonly enemy: number
  readonly pieces: readonly Piece[]
  readonly indexOf: (piece: Piece) => number
  readonly targets: Int32Array
  readonly chances: Float64Array
}

export interface Meetings {
  readonly indexes: Int32Array
  readonly met: Uint8Array
}

/**
 * The enemies that roll dice. They heed neither the player nor each other, so a table of values has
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
      rollsDice(enemy) ? axisOf(enemy, index, from) : [],
    )
    this.size = this.axes.reduce((size, { pieces }) => size * pieces.length, 1)
  }

  indexOf({ enemies }: State): number {
    return this.axes.reduce(
      (index, axis) => index * axis.pieces.length + axis.indexOf(itemAt(enemies, axis.enemy)),
      0,
    )
  }

  /** Each index of a table at which wanderers stand on the cell, with a bit for each that does. */
  meetings(cell: Cell): Meetings {
    const place = placeOf(this.from.room, cell)
    const known = this.#meetings.get(place)
    if (known) return known
    let bits = [0]
    for (const [bit, { pieces }] of this.axes.entries()) {
      const here = pieces.map(({ at }) => (placeOf(this.from.room, at) === place ? 1 << bit : 0))
      const outer = bits
      bits = []
      for (const others of outer) for (const own of here) bits.push(others | own)
    }
    const indexes: number[] = []
    bits.forEach((met, index) => met && indexes.push(index))
    const meetings = {
      indexes: Int32Array.from(indexes),
      met: Uint8Array.from(bits.filter(Boolean)),
    }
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
  const keyOf = ({ at, heading }: Piece) => `${placeOf(from.room, at)} ${heading}`
  const pieces = [itemAt(from.enemies, index)]
  const indexes = new Map(pieces.map((piece) => [keyOf(piece), 0]))
  const [targets, chances]: [number[], number[]] = [[], []]
  for (const piece of pieces) {
    for (const { value, chance } of nextPieces(enemy, piece, from)) {
      const target = indexes.get(keyOf(value)) ?? pieces.push(value) - 1
      indexes.set(keyOf(value), target)
      targets.push(target)
      chances.push(chance)
    }
  }
  const indexOf = (piece: Piece) => indexes.get(keyOf(piece)) ?? NaN
  return {
    enemy: index,
    pieces,
    indexOf,
    targets: Int32Array.from(targets),
    chances: Float64Array.from(chances),
  }
}

/** Nearly all the time of the odds is spent here, so the four ways are spelt out. */
function averageAxis(
  source: Float64Array,
  result: Float64Array,
  { pieces, targets, chances }: Axis,
  stride: number,
): void {
  const block = pieces.length * stride
  // The longer of the two runs goes innermost.
  const [count, step, rounds, roundStep] =
    stride === 1 ? [source.length / block, block, 1, 0] : [stride, 1, source.length / block, block]
  for (let round = 0; round < rounds; round++) {
    for (let piece = 0; piece < pieces.length; piece++) {
      const way = piece * WAYS
      const a = (targets[way] ?? 0) * stride
      const b = (targets[way + 1] ?? 0) * stride
      const c = (targets[way + 2] ?? 0) * stride
      const d = (targets[way + 3] ?? 0) * stride
      const pa = chances[way] ?? 0
      const pb = chances[way + 1] ?? 0
      const pc = chances[way + 2] ?? 0
      const pd = chances[way + 3] ?? 0
      const own = piece * stride
      for (let at = round * roundStep, left = count; left > 0; left--, at += step) {
        result[at + own] =
          pa * (source[at + a] ?? 0) +
          pb * (source[at + b] ?? 0) +
          pc * (source[at + c] ?? 0) +
          pd * (source[at + d] ?? 0)
      }
    }
  }
}
