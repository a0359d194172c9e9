import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { itemAt } from './lists'

/** One outcome of a rule with chance in it. The chances of a rule's outcomes add up to 1. */
export interface Chance<Value> {
  readonly value: Value
  readonly chance: number
}

export interface Dice {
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
export function diceFor(seed: string, label: string): Dice {
  const text = `${label}\n${seed}`
  let made: ReturnType<typeof xoroshiro128plusFromState> | undefined
  // Made at the first roll, since many turns have none.
  const roll = () =>
    uniformFloat64(
      (made ??= xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(text, lane)))),
    )
  return {
    sample(outcomes) {
      let left = outcomes.length > 1 ? roll() : 0
      for (const { value, chance } of outcomes) {
        left -= chance
        if (left < 0) return value
      }
      // Rounding can leave the chances a hair short of 1.
      return itemAt(outcomes, outcomes.length - 1).value
    },
    pick: (values) => itemAt(values, Math.floor(roll() * values.length)),
    shuffle: (values) =>
      values
        .map((value) => ({ value, place: roll() }))
        .sort((a, b) => a.place - b.place)
        .map(({ value }) => value),
    fork: (part) => diceFor(seed, `${label}, ${part}`),
  }
}

/** FNV-1a with shifts mixed in, so that `turn 12` and `turn 13` give unrelated states. */
function hash(text: string, lane: number): number {
  let state = scramble(lane)
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193)
    state ^= state >>> 15
  }
  return scramble(state)
}

/** MurmurHash3's finaliser: each bit that goes in affects each bit that comes out. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}
