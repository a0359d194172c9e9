import type { Chance } from '../kit/dice'
import { itemAt } from '../../base/lists'
import { rowOf, type EnemyKind, type Move } from './ids'
import { atDepth, type Setup } from './setup'

export interface Enemy {
  readonly kind: EnemyKind
  readonly health: number
  readonly maxHealth: number
  readonly attack: number
  readonly defence: number
  readonly enraged: boolean
  /** How many moves it has made. */
  readonly turns: number
  /** The turns on which it healed. */
  readonly healed: readonly number[]
  /** Its next move is decided, and shown, before the hero chooses. */
  readonly intent: Move
}

export function newEnemy(kind: EnemyKind, setup: Setup): Enemy {
  const { enemies, depth } = setup.tables
  const { health, attack, defence, pattern } = rowOf(enemies, kind)
  const maxHealth = Math.ceil((atDepth(setup, health, depth.health) * setup.enemyHealth) / 100)
  const below = setup.floor - 1
  return {
    kind,
    health: maxHealth,
    maxHealth,
    attack: attack + depth.attack * below + (depth.steepening * below * (below - 1)) / 2,
    defence: defence + depth.defence * below,
    enraged: false,
    turns: 0,
    healed: [],
    intent: itemAt(pattern, 0),
  }
}

/** Healing never takes the place of a great blow, so those keep to their count. */
export function nextIntents(enemy: Enemy, { tables }: Setup): Chance<Move>[] {
  const { pattern } = rowOf(tables.enemies, enemy.kind)
  const { below, every, times, chance } = tables.heal
  const due = itemAt(pattern, enemy.turns % pattern.length)
  const mayHeal =
    enemy.health < enemy.maxHealth * below &&
    enemy.healed.length < times &&
    enemy.healed.every((turn) => enemy.turns - turn >= every) &&
    due !== 'breath' &&
    due !== 'smash'
  if (!mayHeal) return [{ value: due, chance: 1 }]
  return [
    { value: 'heal', chance },
    { value: due, chance: 1 - chance },
  ]
}

export function wound(enemy: Enemy, damage: number, setup: Setup): Enemy {
  const { enemies, rage } = setup.tables
  const health = Math.max(0, enemy.health - damage)
  const enrages =
    rowOf(enemies, enemy.kind).enrages && health > 0 && health <= enemy.maxHealth * rage.at
  return enrages ? enrage({ ...enemy, health }, setup) : { ...enemy, health }
}

/** Rage comes once, and lasts even if the enemy heals back past half. */
export function enrage(enemy: Enemy, { tables }: Setup): Enemy {
  if (enemy.enraged) return enemy
  return { ...enemy, enraged: true, attack: Math.round(enemy.attack * tables.rage.attack) }
}
