import { rowOf, type SkillId } from '../ids'
import type { Hit } from '../tables/effects'
import type { Skill } from '../tables/schema'
import { ruleOf, type Battle, type Fight } from './battle'
import { heroDamage } from './damage'
import { applyEffect } from './effects'
import { isAlive, moveOf } from './enemy'
import { counter } from './enemy-acts'
import { boostOn } from './powers'

/** Everyone has these, and they cost nothing. */
export const isBasic = (id: SkillId): id is 'attack' | 'defend' =>
  id === 'attack' || id === 'defend'

export const hasHit = ({ effects }: Skill): boolean => effects.some((it) => it.do === 'hit')

/** The player chooses whom it is used on. */
export const needsTarget = ({ effects }: Skill): boolean =>
  effects.some((effect) =>
    effect.do === 'hit' ? !effect.all : 'to' in effect && effect.to === 'foe',
  )

/** The health that a skill costs on top of all the resource that there is. `null` if it cannot be paid. */
export function bloodPriceOf(fight: Fight, { cost = 0 }: Skill): number | null {
  const short = cost - fight.stance.resource
  if (short <= 0) return 0
  const price = short * ruleOf(fight, 'blood-price')
  return price > 0 && price < fight.hero.health ? price : null
}

export function useSkill(battle: Battle, id: SkillId, target: number, critical: boolean): void {
  const skill = rowOf(battle.tables.skills, id)
  const price = bloodPriceOf(battle.before, skill)
  if (price) battle.hurt({ by: 'price' }, price)
  battle.resource = Math.max(0, battle.resource - (skill.cost ?? 0))
  battle.cooldown = skill.wait ?? battle.cooldown
  if (skill.quick) battle.hurried = true
  else battle.last = id
  if (hasHit(skill)) battle.statuses.critical = 0

  const origin = { actor: 'hero', foe: target, strike: id, damage: 0 } as const
  for (const effect of skill.effects) {
    if (effect.do !== 'hit') applyEffect(battle, effect, origin)
    else
      for (const slot of effect.all ? battle.standing : [target])
        hit(battle, slot, effect, critical ? 'critical' : id)
    if (battle.hero.health === 0) return
  }
  battle.cue(id, target)
  if (!isBasic(id)) battle.cue('skill', target)
}

function hit(
  battle: Battle,
  slot: number,
  { power, times = 1, pierces }: Hit,
  strike: string,
): void {
  const { tables } = battle
  const enemy = battle.enemyAt(slot)
  const move = moveOf(enemy, tables)
  const isOpen = () =>
    pierces === true || enemy.statuses.stun > 0 || ruleOf(battle.before, 'pierce') > 0
  const shield = move.takes === undefined || isOpen() ? 1 : move.takes
  const critical = strike === 'critical' ? tables.fight.critical : 1
  const damage = heroDamage(battle, enemy, power * critical * boostOn(battle, slot) * shield)

  for (let made = 0; made < times && isAlive(enemy) && battle.hero.health > 0; made++) {
    battle.wound(slot, strike, damage)
    battle.cue('hit', slot)
  }
  if (move.counter && !isOpen() && isAlive(enemy) && battle.hero.health > 0)
    counter(battle, slot, move.counter)
}
