import type { Facts } from '../../kit/game'
import { range } from '../../kit/lists'
import type { Progress, Star } from '../stars'
import type { View } from '../view'

export const CHAPTERS = ['The Cells', 'The Watch', 'The Hunt', 'The Deep']
export const ROOMS_IN_A_CHAPTER = 6

export function describeStar(star: Star, par: number): string {
  return { escaped: 'Escape', unhurt: 'No damage', par: `${par} turns or fewer` }[star]
}

export function describeThing(
  tile: View['things'][number]['tile'],
  { spikeDamage, potionHealing }: View,
): string {
  return {
    key: 'Opens one door.',
    door: 'Takes a key. No enemy enters.',
    spikes: `${spikeDamage} damage a turn.`,
    potion: `Gives back ${potionHealing} health.`,
  }[tile]
}

export function describeProgress(records: Progress): string {
  const rooms = CHAPTERS.length * ROOMS_IN_A_CHAPTER
  const stars = range(rooms).reduce(
    (sum, index) => sum + (records[`escape/${index + 1}`]?.stars.length ?? 0),
    0,
  )
  return `${stars} of ${rooms * 3} stars`
}

export const describeFacts = ({ stars }: Facts): string | undefined =>
  stars === undefined ? undefined : `${String(stars).split(',').length} of 3 stars`
