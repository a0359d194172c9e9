import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { itemAt } from '../../base/lists'

/** One outcome of a rule with chance in it. The chances of a rule's outcomes add up to 1. */
export interface Chance<Value> {
  readonly value: Value
  readonly chance: number
}

export interface Dice {
  /** The seed of the run, for rules that make their setup from it. */
  readonly seed: string
  /** Picks one of a rule's outcomes by its chance. A certain outcome rolls nothing. */
  sample<Value>(outcomes: readonly Chance<Value>[]): Value
  /** Picks one of the values, each as likely as the next. */
  pick<Value>(values: readonly Value[]): Value
  shuffle<Value>(values: readonly Value[]): Value[]
  /** Dice for one part of this purpose, unmoved by whatever else is rolled. */
  fork(label: string): Dice
}

/**
 * The dice for one purpose in one run, such as `turn 12`. They depend on nothing else, so no
 * generator has to be saved. Every stored run relies on these exact rolls.
 */
export const diceFor = (seed: string, label: string): Dice => new SeededDice(seed, label)

class SeededDice implements Dice {
  /** Made at the first roll, since many turns have none. */
  #generator: ReturnType<typeof xoroshiro128plusFromState> | undefined

  constructor(
    readonly seed: string,
    private readonly label: string,
  ) {}

  sample<Value>(outcomes: readonly Chance<Value>[]): Value {
    let left = outcomes.length > 1 ? this.#roll() : 0
    let index = 0
    // The last takes all that is left, since rounding can leave the chances a hair short of 1.
    for (; index < outcomes.length - 1; index++) {
      left -= itemAt(outcomes, index).chance
      if (left < 0) break
    }
    return itemAt(outcomes, index).value
  }

  pick<Value>(values: readonly Value[]): Value {
    return itemAt(values, Math.floor(this.#roll() * values.length))
  }

  shuffle<Value>(values: readonly Value[]): Value[] {
    return values
      .map((value) => ({ value, place: this.#roll() }))
      .sort((a, b) => a.place - b.place)
      .map(({ value }) => value)
  }

  fork(part: string): Dice {
    return diceFor(this.seed, `${this.label}, ${part}`)
  }

  #roll(): number {
    this.#generator ??= xoroshiro128plusFromState(hash(`${this.label}\n${this.seed}`))
    return uniformFloat64(this.#generator)
  }
}

/** Four lanes of FNV-1a with shifts mixed in, so that `turn 12` and `turn 13` give unrelated states. */
function hash(text: string): number[] {
  let a = scramble(1)
  let b = scramble(2)
  let c = scramble(3)
  let d = scramble(4)
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    a = absorb(a, code)
    b = absorb(b, code)
    c = absorb(c, code)
    d = absorb(d, code)
  }
  return [scramble(a), scramble(b), scramble(c), scramble(d)]
}

function absorb(state: number, code: number): number {
  const mixed = Math.imul(state ^ code, 0x01000193)
  return mixed ^ (mixed >>> 15)
}

/** MurmurHash3's finaliser: each bit that goes in affects each bit that comes out. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}
