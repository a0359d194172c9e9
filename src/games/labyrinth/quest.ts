import type { Dice } from '../kit/dice'
import type { Step } from '../kit/game'
import type { Heading } from '../kit/grid'
import { itemAt } from '../../base/lists'
import { learn, strike } from './bargains'
import { placeBehind } from './doors'
import type { Event } from './events'
import type { Battle, Fight } from './fight/battle'
import { nextIntents } from './fight/enemy'
import { luckOf, openFight, playRound, type FightAction } from './fight/round'
import { freshStance, gainExperience, receive, wants } from './hero'
import { rowOf } from './ids'
import type { Floor, Room } from './layout'
import { fightOf, outcome, roomOf, type HeroAction, type Quest } from './state'
import type { Loot } from './tables/schema'
import { Turn } from './turn'
import { routesFrom } from './walking'

type QuestStep = Step<Quest, Event>

const COSTLY_TURNS_KEPT = 3

export const isFightAction = (action: HeroAction): action is HeroAction & FightAction =>
  ['attack', 'defend', 'skill', 'flee', 'use', 'equip', 'unequip'].includes(action.type)

export const startOf = ({ rooms }: Floor): number => rooms.findIndex(({ kind }) => kind === 'start')

/** Carries out an action that `findLegal` allows. */
export function perform(quest: Quest, action: HeroAction, dice: Dice): QuestStep {
  const fight = fightOf(quest)
  return fight && isFightAction(action)
    ? fightRound(quest, fight, action, dice)
    : explore(quest, action)
}

/** Outside a fight nothing is left to chance, so the view can show what an action would do. */
export function explore(quest: Quest, action: HeroAction): QuestStep {
  const turn = new Turn(quest)
  switch (action.type) {
    case 'go':
      return enter(quest, turn, action.heading)
    case 'walk': {
      const route = routesFrom(quest).get(action.to[0] * quest.setup.size + action.to[1])
      return route ? enter({ ...quest, at: route.from }, turn, route.heading) : finish(quest, turn)
    }
    case 'descend':
      return descend(quest, turn)
    case 'perk':
      turn.emit({ type: 'learned', perk: action.perk })
      return finish(learn(quest, action.perk), turn)
    case 'answer':
      return answer(quest, turn, action.answer)
    case 'take':
      for (const loot of roomOf(quest).offer) if (loot.item === action.item) collect(turn, loot)
      return finish(changeRoom(quest, { spent: true }), turn)
    case 'rest':
      turn.heal(quest.plan.spring)
      return finish(changeRoom(quest, { spent: true }), turn)
    case 'use':
    case 'equip':
    case 'unequip':
      turn.handle(action)
      return finish(quest, turn)
    case 'attack':
    case 'defend':
    case 'skill':
    case 'flee':
      throw new RangeError(`There is no fight in which to ${action.type}.`)
  }
}

function enter(quest: Quest, turn: Turn, heading: Heading): QuestStep {
  const at = placeBehind(quest.at, heading, quest.setup.size) ?? quest.at
  const { kind, visited, spent, dilemma } = itemAt(quest.rooms, at)
  turn.emit({ type: 'entered', heading, room: kind, first: !visited })

  const springs = kind === 'trap' && !spent && !dilemma
  if (springs) turn.hurt({ by: 'trap' }, quest.plan.trapDamage)
  const arrived = changeRoom(
    { ...quest, at, cameFrom: quest.at },
    { visited: true, spent: spent || springs },
  )

  const fight = fightOf(arrived)
  if (!fight) return finish(arrived, turn)
  const battle = openFight(fight, !visited)
  battle.events.unshift(...turn.events)
  return finish(changeRoom(arrived, { enemies: battle.enemies }), battle)
}

/** The stairs restore all health, so each floor is a budget of its own. */
function descend(quest: Quest, turn: Turn): QuestStep {
  const next = itemAt(quest.below, 0)
  turn.emit({ type: 'descended', floor: next.plan.number, place: next.plan.place })
  turn.heal(quest.hero.maxHealth)
  const at = startOf(next)
  return finish({ ...quest, ...next, below: quest.below.slice(1), at, cameFrom: at }, turn)
}

function answer(quest: Quest, turn: Turn, answer: string): QuestStep {
  const dilemma = roomOf(quest).dilemma ?? ''
  const { room, answers } = rowOf(turn.tables.dilemmas, dilemma)
  const bargain = rowOf(answers, answer)
  turn.emit({ type: 'answered', dilemma, answer, bargain })
  strike(turn, bargain, room === 'trap' ? 'trap' : 'price')
  if (bargain.gain) collect(turn, bargain.gain)
  grow(turn, bargain.experience ?? 0)
  const perksDue = quest.perksDue + (bargain.perk ? 1 : 0)
  return finish(changeRoom({ ...quest, perksDue }, { spent: true }), turn)
}

function fightRound(before: Quest, fight: Fight, action: FightAction, dice: Dice): QuestStep {
  const luck = dice.sample(luckOf(fight, action))
  const battle = playRound(fight, action, luck)
  const quest = noteCost(before, battle, action)
  if (luck === 'escaped') return finish({ ...quest, at: quest.cameFrom }, battle)

  const enemies = battle.enemies.map((enemy) => ({
    ...enemy,
    intent: dice.sample(nextIntents(enemy, battle.tables)),
  }))
  if (!battle.isWon || battle.hero.health === 0)
    return finish(changeRoom(quest, { enemies }), battle)

  reward(battle)
  const spent = roomOf(quest).offer.length === 0
  const { state, events } = finish(changeRoom(quest, { enemies, spent }), battle)
  return { state: { ...state, stance: freshStance(state.hero.class, battle.tables) }, events }
}

function noteCost(quest: Quest, { events, before: fight }: Battle, action: FightAction): Quest {
  const wounds = events.filter((event) => event.type === 'hurt').sort((a, b) => b.damage - a.damage)
  if (!wounds[0]) return quest
  const costly = {
    ...{ turn: quest.turns + 1, floor: quest.plan.number, fight, action, events },
    taken: wounds.reduce((sum, { damage }) => sum + damage, 0),
    source: wounds[0].source,
  }
  const costliest = [...quest.costliest, costly].sort((a, b) => b.taken - a.taken)
  return { ...quest, costliest: costliest.slice(0, COSTLY_TURNS_KEPT) }
}

function reward(battle: Battle): void {
  const { tables } = battle
  for (const { kind } of battle.enemies) {
    const { drop } = rowOf(tables.enemies, kind)
    if (drop && wants(battle.hero, drop, tables)) collect(battle, { item: drop, count: 1 })
  }
  grow(battle, battle.experience)
}

function grow(turn: Turn, experience: number): void {
  const before = turn.hero
  turn.hero = gainExperience(before, experience, turn.tables)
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
  for (let taken = 0; taken < count; taken++) turn.hero = receive(turn.hero, item, turn.tables)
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
  const state = {
    ...quest,
    ...{ hero, stance, lastHurt, tally: { slain, dealt, taken } },
    turns: quest.turns + 1,
    perksDue: quest.perksDue + hero.level - quest.hero.level,
  }
  const result = outcome(state)
  return { state, events: result === 'playing' ? events : [...events, { type: result }] }
}
