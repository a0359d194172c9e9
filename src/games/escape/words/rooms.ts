import type { Facts } from '../../kit/game'
import { counted } from '../../../base/words'
import type { Progress, Star } from '../stars'
import type { EnemyKind } from '../room'
import type { Thing, View } from '../view'
import { describeDamage, describeHabit } from './turns'

export function describeStar(star: Star, par: number): string {
  return { escaped: 'Escape', unhurt: 'No damage', par: `${counted(par, 'turn')} or fewer` }[star]
}

export function describeThing(tile: Thing['tile'], { spikeDamage, potionHealing }: View): string {
  return {
    key: 'Opens one door.',
    door: 'Takes a key. No enemy enters.',
    spikes: `${spikeDamage} damage a turn.`,
    potion: `Gives back up to ${potionHealing} health.`,
    crate: 'Push it. It blocks enemies, and turns a guard round.',
    pit: 'Swallows a hunter, and stops all others. A crate fills it.',
    plate: 'Holds its gate open, under you, an enemy or a crate.',
    gate: 'Has its plate’s mark. It never shuts on anything.',
  }[tile]
}

interface LegendLine {
  readonly kind: EnemyKind | Thing['tile']
  readonly text: string
}

/** A line for each sort of enemy and thing in the room. Only those that are alike in all ways share one. */
export function describeLegend(view: View): LegendLine[] {
  const lines = [
    ...view.enemies.map((enemy) => ({
      kind: enemy.kind,
      text: `${describeDamage(enemy)}. ${describeHabit(enemy)}.`,
    })),
    ...view.things.map(({ tile }) => ({ kind: tile, text: describeThing(tile, view) })),
  ]
  return [...new Map(lines.map((line) => [`${line.kind} ${line.text}`, line])).values()]
}

export const describeProgress = ({ stars, mostStars }: Progress): string =>
  `${stars} of ${mostStars} stars`

export const describeFacts = ({ stars }: Facts): string | undefined =>
  stars === undefined ? undefined : `${String(stars).split(',').length} of 3 stars`
