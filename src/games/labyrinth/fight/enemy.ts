import type { Chance, Dice } from '../../kit/dice'
import { itemAt, range } from '../../../base/lists'
import type { Strength } from '../floors'
import { rowOf, type EnemyKind, type Move } from '../ids'
import { tablesOf, type Setup } from '../setup'
import { NO_STATUSES, type Statuses } from '../statuses'
import type { MoveRow, Tables } from '../tables/schema'

/** An enemy as a round works on it. */
export interface Foe {
  readonly kind: EnemyKind
  health: number
  readonly maxHealth: number
  attack: number
  readonly defence: number
  readonly experience: number
  /** It is counted from 1. */
  phase: number
  /** How many moves it has made or lost. */
  turns: number
  /** Its place in its pattern is `turns` plus this. */
  offset: number
  /** The turns on which it healed. */
  healed: readonly number[]
  /** Its next move is decided, and shown, before the hero chooses. */
  intent: Move
  /** This much damage breaks its wind-up. `null` if nothing does. */
  readonly poise: number | null
  /** The damage that it has taken since its wind-up began. */
  strain: number
  readonly statuses: Statuses
}

export type Enemy = Readonly<Foe>

export const isAlive = ({ health }: Pick<Enemy, 'health'>): boolean => health > 0

export function newEnemy(kind: EnemyKind, setup: Setup, strength: Strength): Enemy {
  const { health, attack, defence, experience, pattern, poise } = rowOf(
    tablesOf(setup).enemies,
    kind,
  )
  const toughened = (base: number) =>
    Math.ceil((Math.round(base * strength.healthTimes) * setup.enemyHealth) / 100)
  return {
    kind,
    health: toughened(health),
    maxHealth: toughened(health),
    attack: Math.round(attack * strength.attackTimes) + strength.attackPlus,
    defence: defence + strength.defencePlus,
    experience: Math.round(experience * strength.experienceTimes),
    phase: 1,
    turns: 0,
    offset: 0,
    healed: [],
    intent: itemAt(pattern, 0),
    poise: poise === undefined ? null : toughened(poise),
    strain: 0,
    statuses: NO_STATUSES,
  }
}

/** Starts an enemy anywhere in its pattern, but never part of the way through a great blow. */
export function staggered(enemy: Enemy, tables: Tables, dice: Dice): Enemy {
  const pattern = patternOf(enemy, tables)
  const followsWindUp = (index: number) =>
    index > 0 && rowOf(tables.moves, itemAt(pattern, index - 1)).kind === 'windup'
  const offset = dice.pick(range(pattern.length).filter((index) => !followsWindUp(index)))
  return { ...enemy, offset, intent: itemAt(pattern, offset) }
}

export function patternOf({ kind, phase }: Enemy, { enemies }: Tables): readonly Move[] {
  const row = rowOf(enemies, kind)
  return row.phases?.[phase - 2]?.pattern ?? row.pattern
}

/** The move that is due so many turns after the one that is shown, unless a new phase comes first. */
export function moveAfter(enemy: Enemy, turns: number, tables: Tables): Move {
  const pattern = patternOf(enemy, tables)
  return itemAt(pattern, (enemy.turns + enemy.offset + turns) % pattern.length)
}

export const moveOf = ({ intent }: Enemy, { moves }: Tables): MoveRow => rowOf(moves, intent)

/** It is winding up, or about to land the blow. */
export function isWinding(enemy: Enemy, tables: Tables): boolean {
  const { kind } = moveOf(enemy, tables)
  return (kind === 'windup' || kind === 'heavy') && !enemy.statuses.stun
}

/** Healing never takes the place of a great blow, so those keep to their count. */
export function nextIntents(enemy: Enemy, tables: Tables): Chance<Move>[] {
  const { heal } = tables
  const mayHeal =
    heal &&
    isAlive(enemy) &&
    enemy.health < enemy.maxHealth * heal.below &&
    enemy.healed.length < heal.times &&
    enemy.healed.every((turn) => enemy.turns - turn >= heal.every) &&
    moveOf(enemy, tables).kind !== 'heavy'
  if (!mayHeal) return [{ value: enemy.intent, chance: 1 }]
  return [
    { value: 'heal', chance: heal.chance },
    { value: enemy.intent, chance: 1 - heal.chance },
  ]
}

/** The enemy in its next phase, if it has one. It still makes the move that it has shown. */
export function inNextPhase(enemy: Enemy, { enemies }: Tables): Enemy | undefined {
  const next = rowOf(enemies, enemy.kind).phases?.[enemy.phase - 1]
  if (!next) return undefined
  return {
    ...enemy,
    phase: enemy.phase + 1,
    attack: Math.round(enemy.attack * next.attack),
    offset: next.pattern ? -(enemy.turns + 1) : enemy.offset,
  }
}

/** A phase comes once, and lasts even if the enemy heals. */
export function isDueNextPhase({ kind, phase, health, maxHealth }: Enemy, { enemies }: Tables) {
  const next = rowOf(enemies, kind).phases?.[phase - 1]
  return next !== undefined && health > 0 && health <= maxHealth * next.at
}
