import { percent } from '../../../base/words'
import type { Heading } from '../../kit/grid'
import type { View } from '../view'
import type { Horizon } from './horizon'

export interface ReviewedTurn {
  readonly number: number
  /** Before the move. */
  readonly view: View
  readonly played: Heading
  /** A move that kept all of the chance. */
  readonly best: Heading
  /** The best chance before the move, then after the move, then after the dice. */
  readonly before: number
  readonly chosen: number
  readonly after: number
  /** What the move lost, it may have lost to the horizon alone, which the rules do not have. */
  readonly mayBeDelay: boolean
}

export interface Review {
  /** All the turns share it, so each begins with the chance that the one before it left. */
  readonly horizon: Horizon
  /** The game's last turns, which in a short game are all of them. */
  readonly turns: readonly ReviewedTurn[]
  /** The index of the mistake that cost most, if there was one. */
  readonly costliest: number | null
}

/** A smaller change would be shown as 0%. */
export const NOTICEABLE = 0.005

/** A change is told of only between figures that read differently. Losing the last hope always is. */
export const isNoticeable = (from: number, to: number): boolean =>
  percent(from) !== percent(to) && (Math.abs(from - to) >= NOTICEABLE || to === 0)

export const isMistake = ({ before, chosen, mayBeDelay }: ReviewedTurn): boolean =>
  isNoticeable(before, chosen) && !mayBeDelay

export const isLuck = ({ chosen, after }: ReviewedTurn): boolean => isNoticeable(chosen, after)
