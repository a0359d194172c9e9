import type { ShownEffect } from './enemy-view'
import { roundUp } from './fight/damage'
import { sizeFrom } from './fight/effects'
import { needsTarget } from './fight/hero-acts'
import type { Stance, Stats } from './hero'
import { rowOf, type HeroClass, type PerkId, type SkillId, type Theme } from './ids'
import type { Effect, Power } from './tables/effects'
import type { Tables } from './tables/schema'

export interface SkillView {
  readonly id: SkillId
  readonly cost: number
  /** It does not end the turn. */
  readonly quick: boolean
  /** The player chooses whom it is used on. */
  readonly targeted: boolean
  /** A hit's amount is before the enemy's defence, and all else that the forecast counts. */
  readonly effects: readonly ShownEffect[]
}

export interface PerkView {
  readonly id: PerkId
  readonly theme: Theme
  /** The sizes of its effects are worked out for the hero as they are now. */
  readonly power: Power
}

export type ClassView = Omit<Tables['classes'][HeroClass], 'skills'> & {
  readonly class: HeroClass
  readonly skills: readonly SkillView[]
}

export interface StanceView extends Stance {
  readonly guarding: boolean
  readonly dodging: boolean
  readonly sureCritical: boolean
  /** With 0 turns it lasts the fight. */
  readonly poison: { readonly damage: number; readonly turns: number } | null
}

type Figures = Omit<Stats, 'health'>

/** Works out a size that goes by the hero's figures. One that goes by the fight is left as it is. */
function sized<Shown extends Effect>(effect: Shown, stats: Figures): Shown {
  const general: Effect = effect
  if (general.do === 'hit') return { ...effect, amount: roundUp(stats.attack * general.power) }
  if (!('to' in general)) return effect
  const { of = 'attack' } = general
  return of === 'attack' || of === 'defence' || of === 'maxHealth'
    ? { ...effect, amount: sizeFrom(general, stats[of]) }
    : effect
}

export function skillView(id: SkillId, stats: Figures, tables: Tables): SkillView {
  const skill = rowOf(tables.skills, id)
  const { cost = 0, quick = false, effects } = skill
  return {
    id,
    cost,
    quick,
    targeted: needsTarget(skill),
    effects: effects.map((it) => sized(it, stats)),
  }
}

export function perkView(id: PerkId, stats: Figures, tables: Tables): PerkView {
  const { theme, power } = rowOf(tables.perks, id)
  if (!('on' in power)) return { id, theme, power }
  return { id, theme, power: { ...power, effects: power.effects.map((it) => sized(it, stats)) } }
}

export function classView(heroClass: HeroClass, tables: Tables): ClassView {
  const row = tables.classes[heroClass]
  const stats = { ...row, maxHealth: row.health }
  return { ...row, class: heroClass, skills: row.skills.map((id) => skillView(id, stats, tables)) }
}

export function stanceView(stance: Stance): StanceView {
  const { guard, dodge, critical, poison } = stance.statuses
  return {
    ...stance,
    ...{ guarding: guard > 0, dodging: dodge > 0, sureCritical: critical > 0 },
    poison: poison > 0 ? { damage: poison, turns: stance.poisonTurns } : null,
  }
}
