import { statsOf, worn, type Hero } from '../hero'
import type { Setup } from '../setup'
import { EXPOSED, WEAK, type Statuses } from '../statuses'
import type { Hit } from '../tables/effects'
import type { Tables } from '../tables/schema'
import type { Enemy } from './enemy'

/** The hero's side of a blow, given or taken. */
export interface Side {
  readonly setup: Setup
  readonly tables: Tables
  readonly hero: Hero
  readonly statuses: Readonly<Statuses>
}

/** 10 × 1.1 comes out a hair over 11, and must not be taken for 12. */
export const roundUp = (value: number): number => Math.ceil(value - 1e-9)

const swayed = (by: Readonly<Statuses>, on: Readonly<Statuses>): number =>
  (by.weak ? WEAK : 1) * (on.exposed ? EXPOSED : 1)

/**
 * A hit does attack less defence, but never less than a share of the attack. `power` multiplies
 * that, and holds the skill's own, a critical hit, perks and the enemy's shield.
 */
export function heroDamage({ hero, statuses, tables }: Side, enemy: Enemy, power: number): number {
  const attack = statsOf(hero, tables).attack + statuses.might
  const defence = tables.classes[hero.class].ignoresDefence ? 0 : enemy.defence
  const blow = Math.max(attack - defence, Math.ceil(attack * tables.fight.leastShare))
  return roundUp(blow * power * swayed(statuses, enemy.statuses))
}

/** The damage of one hit of an enemy's, before any block, guard or dodge. */
export function enemyDamage(side: Side, enemy: Enemy, { power, defence = 0, least }: Hit): number {
  const { hero, statuses, tables, setup } = side
  const attack = enemy.attack + enemy.statuses.might
  const full = Math.max(
    attack * power - (defence && statsOf(hero, tables).defence * defence),
    least === undefined ? Math.ceil(attack * power * tables.fight.leastShare) : attack * least,
  )
  const frailty = 1 + worn(hero, tables, 'frailty')
  return scaled(full * frailty * swayed(enemy.statuses, statuses), setup)
}

/** The setting can soften a blow, but not to nothing. */
export const scaled = (damage: number, { enemyDamage }: Setup): number =>
  damage > 0 ? Math.max(1, Math.round((damage * enemyDamage) / 100)) : 0
