import { itemAt } from '../../../base/lists'
import type { About, Blow, Strike } from '../events'
import type { Strength } from '../floors'
import { worn, type Hero, type Stance } from '../hero'
import { rowOf, type PerkId, type SkillId } from '../ids'
import type { Setup } from '../setup'
import { BROKEN_TURNS } from '../statuses'
import type { Power, Rule } from '../tables/effects'
import { Turn } from '../turn'
import { inNextPhase, isAlive, isDueNextPhase, isWinding, type Enemy, type Foe } from './enemy'

/** A perk of the hero's, or with no id a trait of the class. */
export interface Held {
  readonly id: PerkId | null
  readonly power: Power
}

/** All that decides a fight. None of it is hidden from the player. */
export interface Fight {
  readonly setup: Setup
  /** The floor's, for any enemy that is summoned. */
  readonly strength: Strength
  /** The first enemy is a boss, and the fight ends when it falls. */
  readonly boss: boolean
  readonly hero: Hero
  readonly powers: readonly Held[]
  readonly stance: Stance
  readonly enemies: readonly Enemy[]
}

/** What can set off a power, besides the use of a skill. `struck` is any blow that is not dodged. */
export type Moment =
  | ('start' | 'turn' | 'victory' | 'skill' | 'drink')
  | ('hit' | 'break' | 'kill' | 'struck' | 'hurt' | 'blocked' | 'dodge')

/** A moment, or the use of a skill. The empty record keeps editors offering the moments by name. */
type Cause = Moment | (SkillId & Record<never, never>)

/** How much of a rule the hero's perks give, or 0. */
export function ruleOf({ powers }: Pick<Fight, 'powers'>, rule: Rule): number {
  let amount = 0
  for (const { power } of powers) if ('rule' in power && power.rule === rule) amount += power.amount
  return amount
}

/** The strain at which an enemy's wind-up breaks, if it can be broken now. */
export function breakingPoint(fight: Fight, enemy: Enemy): number | null {
  return enemy.poise && Math.ceil(enemy.poise * (1 - ruleOf(fight, 'ease-breaks')))
}

/** A round's working copy of a fight, with the ways in which either side is harmed. */
export class Battle extends Turn {
  readonly enemies: Foe[]
  /** What has happened that powers have yet to answer, each with the slot of the enemy concerned. */
  readonly cues: { readonly on: Cause; readonly slot: number }[] = []

  /** `before` is the fight as the round began. */
  constructor(readonly before: Fight) {
    super(before)
    this.enemies = before.enemies.map((enemy) => ({ ...enemy, statuses: { ...enemy.statuses } }))
  }

  get after(): Fight {
    return { ...this.before, hero: this.hero, stance: this.stance, enemies: this.enemies }
  }

  get isWon(): boolean {
    return !this.enemies.some(isAlive)
  }

  get isOver(): boolean {
    return this.hero.health === 0 || this.isWon
  }

  /** The slots of the enemies that are alive. */
  get standing(): number[] {
    const slots: number[] = []
    this.enemies.forEach((enemy, slot) => isAlive(enemy) && slots.push(slot))
    return slots
  }

  enemyAt(slot: number): Foe {
    return itemAt(this.enemies, slot)
  }

  /** Spread into an event about the enemy in a slot. */
  about(slot: number): About {
    const enemy = this.enemyAt(slot).kind
    if (slot === 0) return { enemy }
    return enemy === this.enemyAt(0).kind ? { enemy, slot, twin: true } : { enemy, slot }
  }

  cue(on: Cause, slot: number): void {
    if (this.before.powers.length > 0) this.cues.push({ on, slot })
  }

  /** A dodge is used up by a whole attack, and takes any guard with it. */
  dodges(slot: number, move: string): boolean {
    if (!this.statuses.dodge) return false
    this.statuses.dodge = this.statuses.guard = 0
    this.emit({ type: 'dodged', ...this.about(slot), move })
    this.cue('dodge', slot)
    return true
  }

  /** A hit meets the hero's guard, then block, then ward. The answer is what gets through. */
  meetHit(slot: number, move: string, full: number, pierces = false): number {
    const { statuses } = this
    const guarded = statuses.guard > 0
    statuses.guard = 0
    const blow = guarded ? Math.ceil(full * this.tables.fight.guard) : full
    const amount = pierces ? 0 : Math.min(blow, statuses.block + statuses.ward)
    statuses.ward -= Math.max(0, amount - statuses.block)
    statuses.block = Math.max(0, statuses.block - amount)

    const whole = amount === blow
    if (amount > 0) this.emit({ type: 'blocked', ...this.about(slot), move, amount, whole })
    if (!whole) this.hurt(this.blowOf(slot, move), blow - amount, guarded)
    return blow - amount
  }

  blowOf(slot: number, move: string): Blow {
    const { enemy, ...which } = this.about(slot)
    return { by: enemy, move, ...which }
  }

  wound(slot: number, strike: Strike, damage: number, indirect = false): void {
    const enemy = this.enemyAt(slot)
    if (!isAlive(enemy) || damage === 0) return
    enemy.health = Math.max(0, enemy.health - damage)
    this.emit({
      type: 'struck',
      ...this.about(slot),
      strike,
      damage,
      ...(indirect && { indirect }),
    })
    if (!isAlive(enemy)) return this.#slay(slot)
    while (isDueNextPhase(enemy, this.tables)) this.#changePhase(slot)
    if (enemy.poise !== null && isWinding(enemy, this.tables)) this.#strain(slot, damage)
  }

  #changePhase(slot: number): void {
    const enemy = this.enemyAt(slot)
    const { phase } = Object.assign(enemy, inNextPhase(enemy, this.tables))
    const isNew = rowOf(this.tables.enemies, enemy.kind).phases?.[phase - 2]?.pattern
    this.emit({ type: 'enraged', ...this.about(slot), ...(isNew && { phase }) })
  }

  #strain(slot: number, damage: number): void {
    const enemy = this.enemyAt(slot)
    enemy.strain += damage
    if (enemy.strain < (breakingPoint(this.before, enemy) ?? Infinity)) return
    enemy.statuses.stun = 1
    enemy.statuses.exposed += BROKEN_TURNS
    this.emit({ type: 'broken', ...this.about(slot) })
    this.cue('break', slot)
  }

  #slay(slot: number): void {
    const routed = this.before.boss && slot === 0 ? this.standing : []
    for (const follower of routed) this.enemyAt(follower).health = 0
    this.emit({ type: 'slain', ...this.about(slot), experience: this.experience })
    for (const follower of routed) this.emit({ type: 'routed', ...this.about(follower) })
    if (this.hero.health > 0) this.heal(worn(this.hero, this.tables, 'healOnKill'))
    this.cue('kill', slot)
  }

  /** What the fight is worth, once it is won. */
  get experience(): number {
    return this.isWon ? this.enemies.reduce((sum, enemy) => sum + enemy.experience, 0) : 0
  }
}
