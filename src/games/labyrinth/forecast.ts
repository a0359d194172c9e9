import { luckOf, Round, type Fight, type FightAction, type Luck } from './round'

/** One way that a round can go. */
export interface Forecast {
  readonly luck: Luck
  readonly chance: number
  readonly dealt: number
  readonly taken: number
  readonly enrages: boolean
  readonly kills: boolean
  readonly fatal: boolean
}

/** Plays the round out with each kind of luck, so it cannot differ from what happens. */
export function forecast(fight: Fight, action: FightAction): Forecast[] {
  return luckOf(fight, action).map(({ value: luck, chance }) => {
    const { events, hero, enemy } = new Round(fight, action, luck)
    const total = (type: 'struck' | 'hurt') =>
      events.reduce((sum, event) => sum + (event.type === type ? event.damage : 0), 0)
    return {
      luck,
      chance,
      dealt: total('struck'),
      taken: total('hurt'),
      enrages: enemy.enraged && !fight.enemy.enraged,
      kills: enemy.health === 0,
      fatal: hero.health === 0,
    }
  })
}
