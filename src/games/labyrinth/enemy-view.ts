import { range } from '../../base/lists'
import { Battle, breakingPoint, type Fight } from './fight/battle'
import { enemyDamage } from './fight/damage'
import { sizeOf } from './fight/effects'
import { inNextPhase, isAlive, isWinding, moveAfter, patternOf, type Enemy } from './fight/enemy'
import type { Forecast } from './fight/forecast'
import { rowOf, type Intent, type Move } from './ids'
import type { Effect } from './tables/effects'

/** An effect with its size worked out. A hit's `amount` is the damage of each of its `times`. */
export type ShownEffect = Effect & { readonly amount?: number | undefined }

export interface MoveView {
  readonly id: Move
  /** It is `stunned` when the move will be lost. */
  readonly kind: Intent
  /** The damage of all its hits, before any block, guard or dodge. */
  readonly damage: number
  readonly effects: readonly ShownEffect[]
  /** The share of each hit that the enemy takes meanwhile, if it is shielded. */
  readonly takes: number | null
  /** The damage with which it answers an attack meanwhile, or 0. */
  readonly counter: number
  /** The enemy dies in making it. */
  readonly last: boolean
}

export interface EnemyView extends Enemy {
  readonly slot: number
  readonly enraged: boolean
  /** The move that it makes after the hero's. */
  readonly move: MoveView
  /** The moves that follow, for one round of its pattern, unless a new phase comes first. */
  readonly later: readonly MoveView[]
  /** This much more damage breaks its wind-up. `null` when there is none to break. */
  readonly breakIn: number | null
  /** What the move would do, before any block, guard or dodge. */
  readonly damage: number
  /** What it would do instead, when the hero can enrage the enemy this turn. */
  readonly damageIfEnraged: number | null
  /** What a turn of healing would restore. It stops at full health, so the hero's choice can matter. */
  readonly healing: { readonly least: number; readonly most: number }
  /** How many turns away its next Fire Breath is, counting this one as 0. */
  readonly breathIn: number | null
}

/** Shows the enemies that are alive. `forecasts` are those of all that the hero can do. */
export function enemyViews(fight: Fight, forecasts: readonly Forecast[]): EnemyView[] {
  const battle = new Battle(fight)
  return fight.enemies.flatMap((enemy, slot) =>
    isAlive(enemy) ? enemyView(battle, slot, forecasts) : [],
  )
}

function enemyView(battle: Battle, slot: number, forecasts: readonly Forecast[]): EnemyView {
  const { tables, before } = battle
  const enemy = battle.enemyAt(slot)
  const ahead = range(patternOf(enemy, tables).length).map((turn) =>
    moveAfter(enemy, turn + 1, tables),
  )
  const move = enemy.statuses.stun
    ? lost(enemy.intent)
    : moveView(battle, slot, enemy, enemy.intent)
  const enraged = forecasts.some(({ enrages }) => enrages) && inNextPhase(enemy, tables)
  const ifEnraged =
    enraged && move.damage > 0 && moveView(battle, slot, enraged, enemy.intent).damage
  const breaksAt = isWinding(enemy, tables) ? breakingPoint(before, enemy) : null
  const breath = [enemy.intent, ...ahead].indexOf('breath')
  return {
    ...enemy,
    slot,
    enraged: isEnraged(battle, enemy),
    move,
    later: ahead.map((id, index) => {
      const isLost =
        move.kind === 'stunned' &&
        [enemy.intent, ...ahead.slice(0, index)].every(
          (it) => rowOf(tables.moves, it).kind === 'windup',
        )
      return isLost && ['windup', 'heavy'].includes(rowOf(tables.moves, id).kind)
        ? lost(id)
        : laterMove(battle, slot, id, index + 1)
    }),
    breakIn: breaksAt && breaksAt - enemy.strain,
    damage: move.damage,
    damageIfEnraged: ifEnraged && ifEnraged !== move.damage ? ifEnraged : null,
    healing: healingIn(forecasts),
    breathIn: breath === -1 ? null : breath,
  }
}

/** It is in a phase that has raised its attack. */
function isEnraged({ tables }: Battle, { kind, phase }: Enemy): boolean {
  return (rowOf(tables.enemies, kind).phases?.[phase - 2]?.attack ?? 1) > 1
}

const lost = (id: Move): MoveView => ({
  id,
  kind: 'stunned',
  damage: 0,
  effects: [],
  takes: null,
  counter: 0,
  last: false,
})

/** Shows a later move without the weakness or exposure that will have worn off by then. */
function laterMove(battle: Battle, slot: number, id: Move, turns: number): MoveView {
  const enemy = battle.enemyAt(slot)
  const weak = Math.max(0, enemy.statuses.weak - turns)
  const exposed = Math.max(0, battle.statuses.exposed - turns)
  return moveView(battle, slot, { ...enemy, statuses: { ...enemy.statuses, weak } }, id, exposed)
}

function moveView(
  battle: Battle,
  slot: number,
  enemy: Enemy,
  id: Move,
  exposed = battle.statuses.exposed,
): MoveView {
  const { setup, tables, hero } = battle
  const side = { setup, tables, hero, statuses: { ...battle.statuses, exposed } }
  const { kind, effects, takes = null, counter, last = false } = rowOf(tables.moves, id)
  let damage = 0
  const shown = effects.map((effect): ShownEffect => {
    if (effect.do === 'hit') {
      const amount = enemyDamage(side, enemy, effect)
      damage += amount * (effect.times ?? 1)
      return { ...effect, amount }
    }
    const origin = { actor: slot, foe: 'hero', strike: id, damage } as const
    return 'to' in effect ? { ...effect, amount: sizeOf(battle, effect, origin) } : effect
  })
  return {
    ...{ id, kind, damage, effects: shown, takes, last },
    counter: counter ? enemyDamage(side, enemy, { do: 'hit', power: counter }) : 0,
  }
}

/** A round that ends in an escape or a death is over before the enemy can heal. */
function healingIn(forecasts: readonly Forecast[]): EnemyView['healing'] {
  const amounts = forecasts.map(({ enemyHeals }) => enemyHeals).filter((amount) => amount > 0)
  const most = Math.max(0, ...amounts)
  return { least: Math.min(most, ...amounts), most }
}
