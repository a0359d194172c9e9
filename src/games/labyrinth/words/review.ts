import type { CostlyTurnView, PastChoice } from '../review'
import type { QuestView } from '../view'
import { ITEM_NAMES, nameOf, nameSkill, theEnemy } from './names'
import { nameCause } from './story'

function nameChoice({ did, target }: PastChoice): string {
  if (typeof did === 'string') return `${nameSkill(did)}${target ? ` on ${theEnemy(target)}` : ''}`
  if (!('item' in did)) return 'Escape'
  return `${did.type === 'use' ? 'Drink' : nameOf(did.type)} ${ITEM_NAMES[did.item]}`
}

export interface CostlyLine {
  /** Such as `Floor 3, turn 84`. */
  readonly when: string
  /** Such as `You chose Attack, and took 31 at 40 health from the Ogre’s smash.` */
  readonly what: string
  /** Such as `Defend would have cost 12.` */
  readonly instead: string
}

export function describeCostlyTurn(costly: CostlyTurnView): CostlyLine {
  const { floor, turn, taken, health, source, instead, shortOfBreak } = costly
  const lessons = [
    instead && `${nameChoice(instead)} would have cost ${instead.taken || 'nothing'}.`,
    shortOfBreak && `The wind-up was ${shortOfBreak} damage short of breaking.`,
  ]
  return {
    when: `Floor ${floor}, turn ${turn}`,
    what: `You chose ${nameChoice(costly)}, and took ${taken} at ${health} health from ${nameCause(source)}.`,
    instead: lessons.filter(Boolean).join(' ') || 'By then no one choice would have cost less.',
  }
}

/** Names what the hero was made of: the perks in the order in which they were chosen, and the gear. */
export function describeBuild({ perks, hero }: QuestView): { perks: string[]; gear: string[] } {
  return {
    perks: perks.map(({ id }) => nameOf(id)),
    gear: [hero.weapon, hero.armour].flatMap((item) => (item ? ITEM_NAMES[item] : [])),
  }
}
