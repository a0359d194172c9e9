import type { Dice } from '../kit/dice'
import type { Step } from '../kit/game'
import type { Heading } from '../kit/grid'
import { itemAt } from '../../base/lists'
import { enemyDamage } from './damage'
import { placeBehind } from './doors'
import { nextIntents } from './enemy'
import type { Event } from './events'
import { gainExperience, NEUTRAL_STANCE, receive, wants, worn } from './hero'
import { rowOf, type EnemyKind } from './ids'
import type { Room } from './layout'
import { luckOf, Round, type Fight, type FightAction } from './round'
import { atDepth, type Setup } from './setup'
import { fightOf, outcome, roomOf, type HeroAction, type Quest } from './state'
import type { Loot } from './tables'
import { Turn } from './turn'

type QuestStep = Step<Quest, Event>

export const springHealing = (setup: Setup): number =>
  atDepth(setup, setup.tables.rooms.healing, setup.tables.depth.rooms)

/** Carries out an action that `legalActions` allows. */
export function perform(quest: Quest, action: HeroAction, dice: Dice): QuestStep {
  if (action.type === 'go' || action.type === 'take' || action.type === 'rest')
    return explore(quest, action)
  const fight = fightOf(quest)
  return fight ? fightRound(quest, fight, action, dice) : explore(quest, action)
}

/** Outside a fight nothing is left to chance, so the view can show what an action would do. */
export function explore(quest: Quest, action: HeroAction): QuestStep {
  const turn = new Turn(quest.setup, quest.hero, quest.stance)
  if (action.type === 'go') return enter(quest, turn, action.heading)
  if (action.type === 'take') {
    for (const loot of roomOf(quest).offer) if (loot.item === action.item) collect(turn, loot)
  } else if (action.type === 'rest') {
    turn.heal(springHealing(quest.setup))
  } else if ('item' in action) {
    turn.handle(action)
    return finish(quest, turn)
  }
  return finish(changeRoom(quest, { spent: true }), turn)
}

function enter(quest: Quest, turn: Turn, heading: Heading): QuestStep {
  const { setup } = quest
  const at = placeBehind(quest.at, heading, setup.size) ?? quest.at
  const { kind, visited, spent, enemy } = itemAt(quest.rooms, at)
  turn.emit({ type: 'entered', heading, room: kind, first: !visited })

  if (kind === 'trap' && !spent) {
    turn.hurt(
      { by: 'trap' },
      atDepth(setup, setup.tables.rooms.trapDamage, setup.tables.depth.rooms),
    )
  }
  if (enemy && !spent) turn.emit({ type: 'met', enemy: enemy.kind })
  if (enemy && !visited && rowOf(setup.tables.enemies, enemy.kind).ambushes) {
    const arrow = { by: enemy.kind, move: 'ambush' } as const
    const damage = enemyDamage(enemy, 'attack', turn.hero, setup)
    if (setup.skillsMeetAmbush) turn.meetBlow(arrow, damage)
    else turn.hurt(arrow, damage)
  }
  const arrived = { ...quest, at, cameFrom: quest.at }
  return finish(changeRoom(arrived, { visited: true, spent: spent || kind === 'trap' }), turn)
}

function fightRound(quest: Quest, fight: Fight, action: FightAction, dice: Dice): QuestStep {
  const luck = dice.sample(luckOf(fight, action))
  const round = new Round(fight, action, luck)
  const { enemy } = round
  if (luck === 'escaped') return finish({ ...quest, at: quest.cameFrom }, round)
  if (enemy.health === 0) {
    round.stance = NEUTRAL_STANCE
    reward(round, enemy.kind)
    return finish(changeRoom(quest, { enemy, spent: true }), round)
  }
  const intent = dice.sample(nextIntents(enemy, quest.setup))
  return finish(changeRoom(quest, { enemy: { ...enemy, intent } }), round)
}

function reward(turn: Turn, enemy: EnemyKind): void {
  const { tables } = turn.setup
  const { drop, experience: base } = rowOf(tables.enemies, enemy)
  const experience = atDepth(turn.setup, base, tables.depth.experience)
  turn.emit({ type: 'slain', enemy, experience })
  turn.heal(worn(turn.hero, tables, 'healOnKill'))
  if (drop && wants(turn.hero, drop, tables)) collect(turn, { item: drop, count: 1 })

  const before = turn.hero
  turn.hero = gainExperience(before, experience, tables)
  const { level, maxHealth, attack, defence } = turn.hero
  if (level === before.level) return
  const gain = {
    health: maxHealth - before.maxHealth,
    attack: attack - before.attack,
    defence: defence - before.defence,
  }
  turn.emit({ type: 'levelled', level, gain })
}

function collect(turn: Turn, { item, count }: Loot): void {
  for (let taken = 0; taken < count; taken++)
    turn.hero = receive(turn.hero, item, turn.setup.tables)
  turn.emit({ type: 'found', item, count })
}

function changeRoom(quest: Quest, change: Partial<Room>): Quest {
  return { ...quest, rooms: quest.rooms.with(quest.at, { ...roomOf(quest), ...change }) }
}

function finish(quest: Quest, { hero, stance, events }: Turn): QuestStep {
  let { slain, dealt, taken } = quest.tally
  let { lastHurt } = quest
  for (const event of events) {
    if (event.type === 'slain') slain++
    if (event.type === 'struck') dealt += event.damage
    if (event.type === 'hurt') [taken, lastHurt] = [taken + event.damage, event.source]
  }
  const state = { ...quest, hero, stance, lastHurt, tally: { slain, dealt, taken } }
  const result = outcome(state)
  return { state, events: result === 'playing' ? events : [...events, { type: result }] }
}
