import { worn } from '../hero'
import { rowOf } from '../ids'
import { WARY_TURNS } from '../statuses'
import type { Effect } from '../tables/effects'
import { ruleOf, type Battle } from './battle'
import { enemyDamage } from './damage'
import { applyEffect, giveStatus } from './effects'
import { isAlive, moveAfter, moveOf } from './enemy'

/** This share of a burn is left after each turn. */
export const BURN_LEFT = 0.5

/** An enemy that has run out of patience gains this share of its attack as might, each turn. */
const IMPATIENCE = 0.05

/** An enemy suffers its poison and its burn, and then does what it showed. */
export function takeTurn(battle: Battle, slot: number): void {
  const { tables } = battle
  const enemy = battle.enemyAt(slot)
  const { statuses } = enemy
  battle.wound(slot, 'poison', statuses.poison, true)
  battle.wound(slot, 'burn', statuses.burn, true)
  statuses.burn &&= Math.floor(statuses.burn * (BURN_LEFT + ruleOf(battle.before, 'slow-burn')))
  if (!isAlive(enemy)) return

  const isWindUp = moveOf(enemy, tables).kind === 'windup'
  statuses.wary &&= statuses.wary - 1
  if (statuses.stun) battle.emit({ type: 'stunned', ...battle.about(slot) })
  else makeMove(battle, slot)

  enemy.intent = moveAfter(enemy, 1, tables)
  enemy.turns++
  // A stun lasts through a wind-up, so that it is the blow that is lost.
  if (!isWindUp || !['windup', 'heavy'].includes(moveOf(enemy, tables).kind)) {
    if (statuses.stun) statuses.wary = WARY_TURNS
    statuses.stun = enemy.strain = 0
  }
  const isImpatient = enemy.turns >= (tables.fight.patience ?? Infinity)
  if (isImpatient && isAlive(enemy) && !battle.isOver)
    giveStatus(battle, slot, 'might', Math.ceil(enemy.attack * IMPATIENCE))
}

function makeMove(battle: Battle, slot: number): void {
  const enemy = battle.enemyAt(slot)
  const { intent, healed, turns } = enemy
  const { effects, last } = moveOf(enemy, battle.tables)
  if (intent === 'heal') enemy.healed = [...healed, turns]
  else if (!effects.some((effect) => effect.do === 'hit'))
    battle.emit({ type: 'enemy-readied', ...battle.about(slot), move: intent })
  perform(battle, slot, intent, effects)
  if (last && isAlive(enemy)) {
    enemy.health = 0
    battle.emit({ type: 'perished', ...battle.about(slot) })
  }
}

export function counter(battle: Battle, slot: number, power: number): void {
  perform(battle, slot, 'counter', [{ do: 'hit', power }])
}

/** What follows a hit in a move happens only if some of the hit got through. */
function perform(battle: Battle, slot: number, move: string, effects: readonly Effect[]): void {
  let damage = 0
  let hits = 0
  for (const effect of effects) {
    if (effect.do === 'hit') {
      if (battle.dodges(slot, move)) return
      const full = enemyDamage(battle, battle.enemyAt(slot), effect)
      for (let made = 0; made < (effect.times ?? 1); made++, hits++) {
        damage += battle.meetHit(slot, move, full, effect.pierces)
        if (battle.hero.health === 0) return
      }
    } else if (hits === 0 || damage > 0) {
      applyEffect(battle, effect, { actor: slot, foe: 'hero', strike: move, damage })
    }
  }
  if (hits === 0) return
  battle.cue('struck', slot)
  battle.cue(damage > 0 ? 'hurt' : 'blocked', slot)
  battle.wound(slot, 'thorns', worn(battle.hero, battle.tables, 'thorns'))
  battle.wound(slot, 'riposte', battle.statuses.riposte * hits, true)
}

/** An enemy that ambushes strikes as the hero first enters. Thorns do not reach it. */
export function ambush(battle: Battle, slot: number): void {
  const enemy = battle.enemyAt(slot)
  if (!rowOf(battle.tables.enemies, enemy.kind).ambushes) return
  const damage = enemyDamage(battle, enemy, { do: 'hit', power: 1, defence: 1 })
  if (!battle.setup.skillsMeetAmbush) battle.hurt(battle.blowOf(slot, 'ambush'), damage)
  else if (!battle.dodges(slot, 'ambush')) battle.meetHit(slot, 'ambush', damage)
}
