import type { Chance } from '../../kit/dice'
import { itemAt } from '../../../base/lists'
import { itemActions, type ItemAction } from '../hero'
import { rowOf, type SkillId } from '../ids'
import { tablesOf } from '../setup'
import { Battle, ruleOf, type Fight } from './battle'
import { isAlive } from './enemy'
import { ambush, BURN_LEFT, takeTurn } from './enemy-acts'
import { bloodPriceOf, hasHit, needsTarget, useSkill } from './hero-acts'
import { answerCues } from './powers'

/** Without `skill` it is the class's first, and without `target` the first enemy alive. */
export interface SkillAction {
  readonly type: 'attack' | 'defend' | 'skill'
  readonly skill?: SkillId | undefined
  readonly target?: number | undefined
}

export type FightAction = SkillAction | { readonly type: 'flee' } | ItemAction

export type Luck = 'plain' | 'critical' | 'escaped'

export const usesSkill = (action: { readonly type: string }): action is SkillAction =>
  action.type === 'attack' || action.type === 'defend' || action.type === 'skill'

export function skillOf({ setup, hero }: Fight, { type, skill }: SkillAction): SkillId {
  return type === 'skill' ? (skill ?? itemAt(tablesOf(setup).classes[hero.class].skills, 0)) : type
}

export const targetOf = ({ enemies }: Fight, { target }: SkillAction): number =>
  target ?? enemies.findIndex(isAlive)

/** Lists all that the hero may do, each in its shortest form. */
export function fightActions(fight: Fight): FightAction[] {
  const { hero, stance, enemies, boss } = fight
  const tables = tablesOf(fight.setup)
  const isPair = enemies.length > 1 && enemies.every(isAlive)
  const actions: FightAction[] = []
  function offer(id: SkillId, action: SkillAction) {
    const skill = rowOf(tables.skills, id)
    if (bloodPriceOf(fight, skill) === null || (skill.quick && stance.hurried)) return
    actions.push(action)
    if (isPair && needsTarget(skill)) actions.push({ ...action, target: 1 })
  }

  offer('attack', { type: 'attack' })
  if ('defend' in tables.skills) offer('defend', { type: 'defend' })
  if (stance.cooldown === 0) {
    tables.classes[hero.class].skills.forEach((skill, index) =>
      offer(skill, index === 0 ? { type: 'skill' } : { type: 'skill', skill }),
    )
  }
  if (!boss || tables.fight.fleeFromBosses) actions.push({ type: 'flee' })
  const items = itemActions(hero, tables).filter(
    ({ type }) => type === 'use' || tables.fight.changeGear,
  )
  return [...actions, ...items]
}

/** All the chance in a round. Play samples it, and the forecast goes through it. */
export function luckOf(fight: Fight, action: FightAction): Chance<Luck>[] {
  const tables = tablesOf(fight.setup)
  const hits = usesSkill(action) && hasHit(rowOf(tables.skills, skillOf(fight, action)))
  const critical = fight.stance.statuses.critical
    ? 1
    : tables.classes[fight.hero.class].criticalChance
  const lucky: Chance<Luck> =
    action.type === 'flee'
      ? { value: 'escaped', chance: tables.fight.escapeChance }
      : { value: 'critical', chance: hits ? critical : 0 }
  return [{ value: 'plain' as const, chance: 1 - lucky.chance }, lucky].filter(
    ({ chance }) => chance > 0,
  )
}

/** It does not end the turn, so the hero chooses again before the enemies move. */
export function isQuick(fight: Fight, action: FightAction): boolean {
  if (action.type === 'use') return ruleOf(fight, 'quick-potions') > 0
  return (
    usesSkill(action) && rowOf(tablesOf(fight.setup).skills, skillOf(fight, action)).quick === true
  )
}

/** What happens as the hero comes through the door. Ambushes and perks work only the first time. */
export function openFight(fight: Fight, isFirst: boolean): Battle {
  const battle = new Battle(fight)
  for (const slot of battle.standing) battle.emit({ type: 'met', ...battle.about(slot) })
  if (!isFirst) return battle
  for (const slot of battle.standing) ambush(battle, slot)
  battle.cue('start', 0)
  answerCues(battle)
  return battle
}

/** The hero acts, and then each enemy does what it showed. */
export function playRound(fight: Fight, action: FightAction, luck: Luck): Battle {
  const battle = new Battle(fight)
  const quick = isQuick(fight, action)
  if (!quick) {
    battle.cooldown = Math.max(0, battle.cooldown - 1)
    battle.hurried = false
  }
  heroActs(battle, action, luck)
  answerCues(battle)
  if (!quick && luck !== 'escaped' && !battle.isOver) enemiesAct(battle)
  if (battle.isWon) battle.cue('victory', 0)
  answerCues(battle)
  return battle
}

function heroActs(battle: Battle, action: FightAction, luck: Luck): void {
  const { before } = battle
  if (usesSkill(action))
    return useSkill(battle, skillOf(before, action), targetOf(before, action), luck === 'critical')
  const first = itemAt(battle.standing, 0)
  if (action.type !== 'flee') {
    battle.handle(action)
    if (action.type === 'use') battle.cue('drink', first)
    return
  }
  battle.emit({ type: luck === 'escaped' ? 'fled' : 'caught', ...battle.about(first) })
  if (luck === 'escaped' && battle.statuses.poison && battle.setup.escapeEndsPoison) {
    battle.statuses.poison = battle.poisonTurns = 0
    battle.emit({ type: 'cured' })
  }
}

function enemiesAct(battle: Battle): void {
  const { statuses } = battle
  // What the enemies are about to inflict must not lose a turn before it has worked.
  const { weak, exposed } = statuses
  sufferAilments(battle)
  for (const slot of battle.standing) {
    if (battle.isOver) return
    takeTurn(battle, slot)
    answerCues(battle)
  }
  if (battle.isOver) return

  if (weak) statuses.weak--
  if (exposed) statuses.exposed--
  statuses.block &&= Math.floor(statuses.block * Math.min(1, ruleOf(battle.before, 'keep-block')))
  statuses.riposte = 0
  for (const { statuses: theirs } of battle.enemies) {
    theirs.weak &&= theirs.weak - 1
    theirs.exposed &&= theirs.exposed - 1
  }
  battle.cue('turn', itemAt(battle.standing, 0))
}

function sufferAilments(battle: Battle): void {
  const { statuses } = battle
  if (statuses.poison) battle.hurt({ by: 'poison' }, statuses.poison)
  if (battle.poisonTurns > 0 && --battle.poisonTurns === 0) statuses.poison = 0
  if (statuses.burn && battle.hero.health > 0) battle.hurt({ by: 'burn' }, statuses.burn)
  statuses.burn = Math.floor(statuses.burn * BURN_LEFT)
}
