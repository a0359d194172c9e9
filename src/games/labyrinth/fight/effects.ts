import { statsOf, type Stats } from '../hero'
import type { Strike } from '../events'
import { FLAGS, type Status, type Statuses } from '../statuses'
import type { Effect, Hit, Sized } from '../tables/effects'
import type { Battle } from './battle'
import { scaled } from './damage'
import { isAlive, newEnemy } from './enemy'

// Every effect but a hit works in the same way for the hero and for an enemy.

/** A fighter is the hero, or the slot of an enemy. */
export type Fighter = 'hero' | number

/** Who an effect comes from, and what it is aimed at. */
export interface Origin {
  readonly actor: Fighter
  readonly foe: Fighter
  /** What the log calls its damage. */
  readonly strike: Strike
  /** What the hit before it has done. */
  readonly damage: number
}

/** The size of an effect that goes by a fighter's own figures. Anything at all is at least 1. */
export function sizeFrom({ amount = 0, power = 0 }: Sized, measure: number): number {
  const size = amount + power * measure
  return size > 0 ? Math.max(1, Math.round(size)) : 0
}

/** The settings scale the poison and the burns that enemies cause, as they do their hits. */
export function sizeOf(battle: Battle, effect: Sized, origin: Origin): number {
  const measure = effect.power ? measureOf(battle, effect, origin) : 0
  const lingers = effect.do === 'status' && (effect.status === 'poison' || effect.status === 'burn')
  return lingers && origin.actor !== 'hero'
    ? scaled((effect.amount ?? 0) + (effect.power ?? 0) * measure, battle.setup)
    : sizeFrom(effect, measure)
}

function measureOf(battle: Battle, { of = 'attack' }: Sized, { actor, foe, damage }: Origin) {
  if (of === 'damage') return damage
  if (of === 'block') return statusesOf(battle, actor).block
  if (of === 'poison') return statusesOf(battle, foe).poison
  const stats: Stats =
    actor === 'hero' ? statsOf(battle.hero, battle.tables) : battle.enemyAt(actor)
  return stats[of]
}

const statusesOf = (battle: Battle, who: Fighter): Statuses =>
  who === 'hero' ? battle.statuses : battle.enemyAt(who).statuses

function reachOf(battle: Battle, { to }: Sized, { actor, foe }: Origin): Fighter[] {
  if (to === 'self') return [actor]
  if (to === 'foe') return foe === 'hero' || isAlive(battle.enemyAt(foe)) ? [foe] : []
  if ((to === 'foes') !== (actor === 'hero')) return ['hero']
  if (to !== 'weakest') return battle.standing
  const lost = (slot: number) => battle.enemyAt(slot).maxHealth - battle.enemyAt(slot).health
  return battle.standing.sort((a, b) => lost(b) - lost(a)).slice(0, 1)
}

export function applyEffect(battle: Battle, effect: Exclude<Effect, Hit>, origin: Origin): void {
  const { actor } = origin
  switch (effect.do) {
    case 'resource':
      return changeResource(battle, effect.amount)
    case 'summon':
      return summon(battle, effect)
    case 'grow':
      if (actor !== 'hero') {
        const enemy = battle.enemyAt(actor)
        enemy.attack = Math.round(enemy.attack * (1 + effect.share))
      }
      return
    case 'damage':
    case 'heal':
    case 'status': {
      const size = sizeOf(battle, effect, origin)
      for (const who of size > 0 ? reachOf(battle, effect, origin) : []) {
        if (effect.do === 'status') giveStatus(battle, who, effect.status, size, effect.turns)
        else if (effect.do === 'heal') heal(battle, who, size)
        else if (who !== 'hero') battle.wound(who, origin.strike, size, true)
      }
    }
  }
}

function changeResource(battle: Battle, change: number): void {
  const { resource } = battle.tables.classes[battle.hero.class]
  if (!resource) return
  const had = battle.resource
  battle.resource = Math.max(0, Math.min(resource.most, had + change))
  if (battle.resource < had)
    battle.emit({ type: 'sapped', resource: resource.name, amount: had - battle.resource })
}

/** A summoned enemy is worth no experience, or a boss could be farmed. */
function summon(battle: Battle, { enemy }: Extract<Effect, { do: 'summon' }>): void {
  const [alone, another] = battle.standing
  if (another !== undefined) return
  const slot = alone === 0 ? 1 : 0
  const called = newEnemy(enemy, battle.setup, battle.before.strength)
  battle.enemies[slot] = { ...called, experience: 0, statuses: { ...called.statuses } }
  battle.emit({ type: 'summoned', ...battle.about(slot) })
}

function heal(battle: Battle, who: Fighter, most: number): void {
  if (who === 'hero') return battle.heal(most)
  const enemy = battle.enemyAt(who)
  const amount = Math.min(most, enemy.maxHealth - enemy.health)
  enemy.health += amount
  if (amount > 0) battle.emit({ type: 'enemy-healed', ...battle.about(who), amount })
}

export function giveStatus(
  battle: Battle,
  who: Fighter,
  status: Status,
  amount: number,
  turns?: number,
): void {
  const statuses = statusesOf(battle, who)
  if (status === 'stun' && (statuses.wary || statuses.stun)) return
  statuses[status] =
    turns === undefined && !FLAGS.includes(status) ? statuses[status] + amount : amount

  if (who !== 'hero') {
    battle.emit({ type: 'enemy-gained', ...battle.about(who), status, amount })
  } else if (turns !== undefined) {
    battle.poisonTurns = turns
    battle.emit({ type: 'poisoned' })
  } else if (status === 'dodge') {
    battle.emit({ type: 'vanished' })
  } else if (status !== 'guard' && status !== 'critical') {
    // A guard and a critical hit are told of when they work.
    battle.emit({ type: 'gained', status, amount })
  }
}
