import type { Chance } from '../kit/dice'
import { enemyDamage, heroDamage, venomDamage } from './damage'
import { wound, type Enemy } from './enemy'
import type { Strike } from './events'
import { worn, type Hero, type ItemAction, type Stance } from './hero'
import type { Setup } from './setup'
import { Turn } from './turn'

export type FightAction = { readonly type: 'attack' | 'skill' | 'flee' } | ItemAction

export interface Fight {
  readonly setup: Setup
  readonly hero: Hero
  readonly enemy: Enemy
  readonly stance: Stance
}

export type Luck = 'plain' | 'critical' | 'escaped'

/** All the chance in a round. Play samples it, and the forecast goes through it. */
export function luckOf(
  { setup: { tables }, hero, stance }: Fight,
  { type }: FightAction,
): Chance<Luck>[] {
  const critical = stance.sureCritical ? 1 : tables.classes[hero.class].criticalChance
  const lucky: Chance<Luck> =
    type === 'flee'
      ? { value: 'escaped', chance: tables.fight.escapeChance }
      : { value: 'critical', chance: type === 'attack' ? critical : 0 }
  return [{ value: 'plain' as const, chance: 1 - lucky.chance }, lucky].filter(
    ({ chance }) => chance > 0,
  )
}

/** The hero acts, and then the enemy does what it showed. */
export class Round extends Turn {
  enemy: Enemy

  constructor({ setup, hero, enemy, stance }: Fight, action: FightAction, luck: Luck) {
    super(setup, hero, { ...stance, cooldown: Math.max(0, stance.cooldown - 1) })
    this.enemy = enemy

    this.#heroActs(action, luck)
    if (luck === 'escaped' || this.enemy.health === 0) return
    this.#sufferPoison()
    if (this.hero.health > 0) this.#enemyActs()
  }

  #heroActs(action: FightAction, luck: Luck): void {
    switch (action.type) {
      case 'attack':
        this.changeStance({ sureCritical: false })
        if (luck === 'critical') this.#hit('critical', this.setup.tables.fight.critical)
        else this.#hit('attack', 1)
        return
      case 'skill':
        return this.#useSkill()
      case 'flee':
        if (luck === 'escaped') this.#escape()
        else this.emit({ type: 'caught', enemy: this.enemy.kind })
        return
      case 'use':
      case 'equip':
      case 'unequip':
        return this.handle(action)
    }
  }

  #escape(): void {
    this.emit({ type: 'fled', enemy: this.enemy.kind })
    if (!this.stance.poison || !this.setup.escapeEndsPoison) return
    this.changeStance({ poison: null })
    this.emit({ type: 'cured' })
  }

  #useSkill(): void {
    const { skillEvery, fireball } = this.setup.tables.fight
    this.changeStance({ cooldown: skillEvery - 1 })
    switch (this.hero.class) {
      case 'warrior':
        this.changeStance({ guarding: true })
        return this.#hit('bash', 1)
      case 'mage':
        return this.#hit('fireball', fireball)
      case 'rogue':
        this.changeStance({ dodging: true, sureCritical: true })
        return this.emit({ type: 'vanished' })
    }
  }

  #hit(strike: Strike, power: number): void {
    this.#woundEnemy(strike, heroDamage(this.hero, this.enemy, power, this.setup))
  }

  #woundEnemy(strike: Strike, damage: number): void {
    const { kind: enemy, enraged } = this.enemy
    this.enemy = wound(this.enemy, damage, this.setup)
    this.emit({ type: 'struck', enemy, strike, damage })
    if (this.enemy.enraged !== enraged) this.emit({ type: 'enraged', enemy })
  }

  #sufferPoison(): void {
    const { poison } = this.stance
    if (!poison) return
    this.hurt({ by: 'poison' }, poison.damage)
    this.changeStance({ poison: poison.turns > 1 ? { ...poison, turns: poison.turns - 1 } : null })
  }

  #enemyActs(): void {
    const { kind, intent, turns, healed, attack } = this.enemy
    const { heal, moves } = this.setup.tables
    this.enemy = { ...this.enemy, turns: turns + 1 }

    const damage = enemyDamage(this.enemy, intent, this.hero, this.setup)
    if (damage > 0) {
      this.#enemyStrikes(damage)
    } else if (intent === 'heal') {
      this.enemy = { ...this.enemy, healed: [...healed, turns] }
      this.#healEnemy(heal.amount)
    } else {
      if (intent === 'chant')
        this.enemy = { ...this.enemy, attack: Math.round(attack * (1 + moves.chant)) }
      this.emit({ type: 'enemy-readied', enemy: kind, move: intent })
    }
  }

  #enemyStrikes(full: number): void {
    const { kind, intent } = this.enemy
    const { tables } = this.setup
    const damage = this.meetBlow({ by: kind, move: intent }, full)
    if (damage === 'dodged' || this.hero.health === 0) return

    if (intent === 'drain') this.#healEnemy(damage)
    if (intent === 'venom') {
      this.changeStance({
        poison: { damage: venomDamage(this.enemy, this.setup), turns: tables.moves.venom.turns },
      })
      this.emit({ type: 'poisoned' })
    }
    const thorns = worn(this.hero, tables, 'thorns')
    if (thorns > 0) this.#woundEnemy('thorns', thorns)
  }

  #healEnemy(most: number): void {
    const { kind, health, maxHealth } = this.enemy
    const amount = Math.min(most, maxHealth - health)
    this.enemy = { ...this.enemy, health: health + amount }
    if (amount > 0) this.emit({ type: 'enemy-healed', enemy: kind, amount })
  }
}
