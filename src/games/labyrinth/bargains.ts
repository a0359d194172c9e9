import type { Hero } from './hero'
import { rowOf, rowsOf, type PerkId } from './ids'
import { tablesOf } from './setup'
import { roomOf, type Quest } from './state'
import { FLAGS } from './statuses'
import type { Bargain } from './tables/schema'
import type { Turn } from './turn'

const PERKS_OFFERED = 3

export const perkOffer = ({ perksDue, perkDeck }: Quest): readonly PerkId[] =>
  perksDue > 0 ? perkDeck.slice(0, PERKS_OFFERED) : []

/** The perks that were passed over go to the bottom of the deck. */
export function learn(quest: Quest, perk: PerkId): Quest {
  const passed = perkOffer(quest).filter((other) => other !== perk)
  return {
    ...quest,
    perks: [...quest.perks, perk],
    perksDue: quest.perksDue - 1,
    perkDeck: [...quest.perkDeck.slice(PERKS_OFFERED), ...passed],
  }
}

/** The answers to this room's trap or event, whether or not the hero can pay for them. */
export function answersOf(quest: Quest): [answer: string, bargain: Bargain][] {
  const { dilemma, spent } = roomOf(quest)
  return dilemma && !spent ? rowsOf(rowOf(tablesOf(quest.setup).dilemmas, dilemma).answers) : []
}

/** Nobody may pay with their life. */
export const canPay = (hero: Hero, { health = 0, maxHealth = 0, pay }: Bargain): boolean =>
  hero.health + health > 0 && hero.maxHealth + maxHealth > 0 && (!pay || hero.pack.includes(pay))

/** Changes the hero as a bargain says. What it gives in items, experience and perks is left to the caller. */
export function strike(turn: Turn, bargain: Bargain, by: 'trap' | 'price'): void {
  const { health = 0, attack = 0, defence = 0, pay, statuses = {} } = bargain
  if (health < 0) turn.hurt({ by }, -health)

  const { hero } = turn
  const maxHealth = hero.maxHealth + (bargain.maxHealth ?? 0)
  const regained = Math.max(0, health) + Math.max(0, maxHealth - hero.maxHealth)
  turn.become({
    ...hero,
    maxHealth,
    health: Math.min(maxHealth, hero.health + regained),
    attack: Math.max(1, hero.attack + attack),
    defence: Math.max(0, hero.defence + defence),
    pack: pay ? hero.pack.toSpliced(hero.pack.indexOf(pay), 1) : hero.pack,
  })
  for (const [status, amount] of rowsOf(statuses))
    turn.statuses[status] = FLAGS.includes(status) ? 1 : turn.statuses[status] + amount
}
