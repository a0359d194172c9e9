import type { Strike } from '../events'
import type { Fight } from './battle'
import { luckOf, playRound, type FightAction, type Luck } from './round'

/** One way that a round can go. */
export interface Forecast {
  readonly luck: Luck
  readonly chance: number
  /** The damage of the hero's own hits. */
  readonly dealt: number
  /** The damage that the hero's thorns do, after the enemy's blow. */
  readonly thorns: number
  /** All other damage to enemies: from perks, a riposte, poison and burns. */
  readonly extra: number
  /** What causes that damage. */
  readonly extraFrom: readonly Strike[]
  /** All the health that the hero loses. */
  readonly taken: number
  readonly blocked: number
  readonly healed: number
  readonly enemyHeals: number
  /** The hero's own hit enrages the enemy, in time for its answer. */
  readonly enrages: boolean
  /** A wind-up is broken. */
  readonly breaks: boolean
  /** The slots of the enemies that are slain. */
  readonly slays: readonly number[]
  /** The fight is won. */
  readonly kills: boolean
  readonly fatal: boolean
  /** The hero's Fury, Mana or Guile as the round ends. */
  readonly resource: number
  /** The health of the enemy in each slot as the round ends. */
  readonly enemyHealth: readonly number[]
}

/** Plays the round out with each kind of luck, so it cannot differ from what happens. */
export function forecast(fight: Fight, action: FightAction): Forecast[] {
  return luckOf(fight, action).map(({ value: luck, chance }) => {
    const { events, hero, enemies, resource, isWon } = playRound(fight, action, luck)
    const sums = { dealt: 0, thorns: 0, extra: 0, taken: 0, blocked: 0, healed: 0, enemyHeals: 0 }
    const slays: number[] = []
    const extraFrom: Strike[] = []
    let [enrages, breaks] = [false, false]
    for (const event of events) {
      if (event.type === 'struck')
        sums[event.indirect ? 'extra' : event.strike === 'thorns' ? 'thorns' : 'dealt'] +=
          event.damage
      if (event.type === 'struck' && event.indirect && !extraFrom.includes(event.strike))
        extraFrom.push(event.strike)
      if (event.type === 'hurt') sums.taken += event.damage
      if (event.type === 'blocked') sums.blocked += event.amount
      if (event.type === 'healed') sums.healed += event.amount
      if (event.type === 'enemy-healed') sums.enemyHeals += event.amount
      if (event.type === 'enraged') enrages = sums.thorns === 0
      if (event.type === 'broken') breaks = true
      if (event.type === 'slain') slays.push(event.slot ?? 0)
    }
    const fatal = hero.health === 0
    const enemyHealth = enemies.map(({ health }) => health)
    return {
      luck,
      chance,
      ...sums,
      extraFrom,
      enrages,
      breaks,
      slays,
      kills: isWon && !fatal,
      fatal,
      resource,
      enemyHealth,
    }
  })
}
