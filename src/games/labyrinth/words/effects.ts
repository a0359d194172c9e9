import { percent } from '../../../base/words'
import type { ShownEffect } from '../enemy-view'
import type { Moment } from '../fight/battle'
import { DYING } from '../statuses'
import type { Condition, Power, Rule } from '../tables/effects'
import type { ClassView, PerkView, SkillView } from '../view'
import { capitalised, nameOf, nameSkill } from './names'
import { describeGift } from './statuses'

// Skills and perks are worded from their rows, so a card cannot disagree with the rules.

type Resource = ClassView['resource']

const nameResource = (resource: Resource): string => nameOf(resource?.name ?? 'resource')

/** Words one effect of the hero's, such as `gain 7 block`. */
function describeEffect(effect: ShownEffect, resource: Resource): string {
  const amount = effect.amount ?? 0
  switch (effect.do) {
    case 'hit': {
      const times = effect.times ? ` ${effect.times} times` : ''
      const through = effect.pierces ? ', past shields and counters' : ''
      return `hit${effect.all ? ' every enemy' : ''}${times} for ${amount}${through}`
    }
    case 'damage': {
      const whom = effect.to === 'foes' ? 'every enemy' : 'the enemy'
      const measure = effect.of === 'block' ? 'your block' : effect.of === 'poison' && 'its poison'
      return `${whom} takes ${measure ? `${percent(effect.power ?? 0)} of ${measure}` : amount}`
    }
    case 'status': {
      const gift = describeGift(effect.status, amount)
      if (effect.status === 'dodge') return 'dodge the next attack'
      if (effect.status === 'critical') return 'your next hit is critical'
      if (effect.status === 'riposte') return `answer each hit this turn for ${amount}`
      if (effect.to === 'self') return `gain ${gift}`
      const whom = effect.to === 'foes' ? 'every enemy' : 'the enemy'
      return `${whom} ${effect.status === 'poison' || effect.status === 'burn' ? 'gets' : 'is'} ${gift}`
    }
    case 'heal':
      return `regain ${amount} health`
    case 'resource':
      return `gain ${amount} ${nameResource(resource)}`
    case 'grow':
    case 'summon':
      return ''
  }
}

export const describeEffects = (effects: readonly ShownEffect[], resource: Resource): string[] =>
  effects.map((effect) => describeEffect(effect, resource))

/** Such as `2 Fury`, or nothing for what is free. */
export const describeCost = ({ cost }: SkillView, resource: Resource): string =>
  cost > 0 ? `${cost} ${nameResource(resource)}` : ''

/** Joins what happens into one clause, without saying "gain" twice. */
const joinEffects = (effects: readonly ShownEffect[], resource: Resource): string =>
  describeEffects(effects, resource)
    .join(', and ')
    .replace(/^(gain [^,]+), and gain /, '$1 and ')

export const QUICK = 'Does not end your turn'

/** All that a skill does, in a sentence or two. */
export const explainSkill = ({ effects, quick }: SkillView, resource: Resource): string =>
  `${capitalised(joinEffects(effects, resource))}.${quick ? ` ${QUICK}.` : ''}`

const MOMENTS: Record<Moment | 'attack' | 'defend', string> = {
  start: 'as a fight begins',
  turn: 'after each turn',
  victory: 'when you win a fight',
  attack: 'when you Attack',
  defend: 'when you Defend',
  skill: 'when you use a skill',
  drink: 'when you drink in a fight',
  hit: 'with each hit of yours',
  break: 'when you break a wind-up',
  kill: 'when you slay an enemy',
  struck: 'when an enemy hits you, blocked or not',
  hurt: 'when an enemy’s hit hurts you',
  blocked: 'when you block all of an attack',
  dodge: 'when you dodge',
}

const isMoment = (on: string): on is keyof typeof MOMENTS => Object.hasOwn(MOMENTS, on)

function describeCondition(condition: Condition, resource: Resource): string {
  return {
    wounded: 'at half health or less',
    full: `while your ${nameResource(resource)} is full`,
    empty: `and are left with no ${nameResource(resource)}`,
    varied: 'unless you repeat your last attack or skill',
    'after-defend': 'straight after you Defend',
    winding: 'to an enemy that is winding up or about to land the blow',
    dying: `to an enemy with ${percent(DYING)} of its health or less`,
    unhurt: 'to an unhurt enemy',
    afflicted: 'to a poisoned or burning enemy',
  }[condition]
}

function describeRule(rule: Rule, amount: number, resource: Resource): string {
  return {
    'keep-block': `${amount < 1 ? `${percent(amount)} of your` : 'Your'} unused block lasts from turn to turn.`,
    'ease-breaks': `Wind-ups break after ${percent(amount)} less damage.`,
    'quick-potions': 'Drinking a potion does not end your turn.',
    'blood-price': `Skills can be paid for in health: ${amount} for each ${nameResource(resource)} that you lack.`,
    pierce: 'Your hits go past shields and counters.',
    'slow-burn': `Enemies keep ${percent(amount)} more of their burn each turn.`,
  }[rule]
}

function describePower(power: Power, resource: Resource): string {
  if ('rule' in power) return describeRule(power.rule, power.amount, resource)
  const condition = power.if ? ` ${describeCondition(power.if, resource)}` : ''
  if ('boost' in power) return `Your hits do ${percent(power.boost)} more${condition}.`
  const when = isMoment(power.on) ? MOMENTS[power.on] : `when you use ${nameSkill(power.on)}`
  const effects = joinEffects(power.effects, resource)
  return `${capitalised(when)}${condition}, ${effects}.`
}

export const describePerk = ({ power }: PerkView, resource: Resource): string =>
  describePower(power, resource)

/** How a class comes by its Fury, Mana or Guile. It is empty for a class of Classic. */
export function describeResource({
  resource,
  traits,
}: Pick<ClassView, 'resource' | 'traits'>): string {
  if (!resource) return ''
  return [
    `Each fight begins with ${resource.start} ${nameResource(resource)} of ${resource.most}.`,
    ...traits.map((trait) => describePower(trait, resource)),
  ].join(' ')
}
