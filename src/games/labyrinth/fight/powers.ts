import type { HeroClass, PerkId } from '../ids'
import { rowOf } from '../ids'
import { DYING } from '../statuses'
import type { Condition } from '../tables/effects'
import type { Tables } from '../tables/schema'
import type { Battle, Held } from './battle'
import { applyEffect } from './effects'
import { isWinding } from './enemy'

export const powersOf = (
  heroClass: HeroClass,
  perks: readonly PerkId[],
  tables: Tables,
): Held[] => [
  ...tables.classes[heroClass].traits.map((power) => ({ id: null, power })),
  ...perks.map((id) => ({ id, power: rowOf(tables.perks, id).power })),
]

function holds(condition: Condition, battle: Battle, slot: number): boolean {
  const { hero, tables, before } = battle
  const enemy = battle.enemyAt(slot)
  switch (condition) {
    case 'wounded':
      return hero.health * 2 <= hero.maxHealth
    case 'full':
      return before.stance.resource === tables.classes[hero.class].resource?.most
    case 'empty':
      return battle.resource === 0
    case 'varied':
      return before.stance.last !== battle.last
    case 'after-defend':
      return before.stance.last === 'defend'
    case 'winding':
      return isWinding(enemy, tables)
    case 'dying':
      return enemy.health <= enemy.maxHealth * DYING
    case 'unhurt':
      return enemy.health === enemy.maxHealth
    case 'afflicted':
      return enemy.statuses.poison + enemy.statuses.burn > 0
  }
}

/** What the hero's perks multiply a hit on this enemy by. Their shares add up. */
export function boostOn(battle: Battle, slot: number): number {
  let boost = 1
  for (const { power } of battle.before.powers)
    if ('boost' in power && holds(power.if, battle, slot)) boost += power.boost
  return boost
}

/** Lets the hero's powers answer what has happened, and whatever comes of that in turn. */
export function answerCues(battle: Battle): void {
  for (let cue; (cue = battle.cues.shift());) {
    for (const { id, power } of battle.before.powers) {
      if (!('on' in power) || power.on !== cue.on || battle.hero.health === 0) continue
      if (power.if && !holds(power.if, battle, cue.slot)) continue
      const origin = { actor: 'hero', foe: cue.slot, strike: id ?? 'attack', damage: 0 } as const
      for (const effect of power.effects) applyEffect(battle, effect, origin)
    }
  }
}
