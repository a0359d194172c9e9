import { itemAt } from '../../base/lists'
import type { Source } from './events'
import { breakingPoint, type Fight } from './fight/battle'
import { isAlive, isWinding } from './fight/enemy'
import { forecast } from './fight/forecast'
import { fightActions, isQuick, skillOf, usesSkill, type FightAction } from './fight/round'
import { needsTarget } from './fight/hero-acts'
import { rowOf, type EnemyKind, type SkillId } from './ids'
import { tablesOf } from './setup'
import type { CostlyTurn } from './state'

/** A choice in a fight that is over, and the health that it cost or would have cost. */
export interface PastChoice {
  /** The id of a skill, of `attack` or of `defend`, or else the action. */
  readonly did: SkillId | FightAction
  /** Whom it was aimed at, when there were two to choose from. */
  readonly target: EnemyKind | null
  readonly taken: number
}

export interface CostlyTurnView extends PastChoice {
  readonly turn: number
  readonly floor: number
  readonly source: Source
  /** The hero's health before it. */
  readonly health: number
  /** The choice that was sure to cost least on that turn, if it would have cost less. */
  readonly instead: PastChoice | null
  /** This much more damage would have broken the wind-up of the blow that hurt most. */
  readonly shortOfBreak: number | null
}

export function review(costly: CostlyTurn): CostlyTurnView {
  const { turn, floor, fight, action, taken, source } = costly
  // A quick choice only puts the enemies' moves off, so it is no cheaper way through the turn.
  const [cheapest] = fightActions(fight)
    .filter((other) => !isQuick(fight, other))
    .map((other) =>
      pastChoice(fight, other, Math.max(...forecast(fight, other).map((it) => it.taken))),
    )
    .sort((a, b) => a.taken - b.taken)
  return {
    ...pastChoice(fight, action, taken),
    ...{ turn, floor, source, health: fight.hero.health },
    instead: cheapest && cheapest.taken < taken ? cheapest : null,
    shortOfBreak: shortOfBreak(costly),
  }
}

function shortOfBreak({ fight, source, events }: CostlyTurn): number | null {
  if (!('move' in source)) return null
  const { slot = 0 } = source
  const enemy = itemAt(fight.enemies, slot)
  const point = isWinding(enemy, tablesOf(fight.setup)) && breakingPoint(fight, enemy)
  if (!point) return null
  let short = point - enemy.strain
  for (const event of events) {
    if (event.type === 'hurt' && event.source === source) break
    if (event.type === 'struck' && (event.slot ?? 0) === slot) short -= event.damage
  }
  return short
}

function pastChoice(fight: Fight, action: FightAction, taken: number): PastChoice {
  if (!usesSkill(action)) return { did: action, target: null, taken }
  const did = skillOf(fight, action)
  const standing = fight.enemies.filter(isAlive)
  const isAimed = standing.length > 1 && needsTarget(rowOf(tablesOf(fight.setup).skills, did))
  return { did, target: isAimed ? itemAt(standing, action.target ?? 0).kind : null, taken }
}
