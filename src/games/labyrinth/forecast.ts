import { luckOf, Round, type Fight, type FightAction, type Luck } from './round'

/** One way that a round can go. */
export interface Forecast {
  readonly luck: Luck
  readonly chance: number
  /** The damage of the hero's own hit. */
  readonly dealt: number
  /** The damage that the hero's thorns do, after the enemy's blow. */
  readonly thorns: number
  /** The enemy's blow and any poison, together. */
  readonly taken: number
  readonly enemyHeals: number
  /** The hero's own hit enrages the enemy, in time for its answer. */
  readonly enrages: boolean
  readonly kills: boolean
  readonly fatal: boolean
}

/** Plays the round out with each kind of luck, so it cannot differ from what happens. */
export function forecast(fight: Fight, action: FightAction): Forecast[] {
  return luckOf(fight, action).map(({ value: luck, chance }) => {
    const { events, hero, enemy } = new Round(fight, action, luck)
    const seen = { dealt: 0, thorns: 0, taken: 0, enemyHeals: 0, enrages: false }
    for (const event of events) {
      if (event.type === 'struck')
        seen[event.strike === 'thorns' ? 'thorns' : 'dealt'] += event.damage
      if (event.type === 'hurt') seen.taken += event.damage
      if (event.type === 'enemy-healed') seen.enemyHeals += event.amount
      if (event.type === 'enraged') seen.enrages = seen.thorns === 0
    }
    return { luck, chance, ...seen, kills: enemy.health === 0, fatal: hero.health === 0 }
  })
}
