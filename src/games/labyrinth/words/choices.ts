import { counted, percent } from '../../kit/words'
import type { Forecast } from '../forecast'
import type { Stance } from '../round'
import type { Move } from '../tables'
import type { EnemyView, Option, QuestView } from '../view'
import {
  capitalised,
  describeChange,
  describeItem,
  ITEM_NAMES,
  nameLoot,
  SKILL_NAMES,
} from './names'

const MOVE_NAMES: Record<Move, string> = {
  attack: 'Attack',
  heal: 'Heal',
  breath: 'Fire Breath',
  venom: 'Venomous bite',
  'wind-up': 'Wind up',
  smash: 'Smash',
  drain: 'Drain',
  brace: 'Brace',
  chant: 'Chant',
  chill: 'Chill',
}

export function describeIntent({ intent, damage, damageIfEnraged, healing }: EnemyView): string {
  if (intent === 'heal') return `${MOVE_NAMES.heal}, ${healing} health`
  if (damage === 0) return `${MOVE_NAMES[intent]}, no damage`
  return `${MOVE_NAMES[intent]}, ${damage} damage${damageIfEnraged ? ` (${damageIfEnraged} if enraged)` : ''}`
}

export function describeBreath({ breathIn }: EnemyView): string | undefined {
  if (!breathIn) return undefined
  return breathIn === 1 ? 'Fire Breath next turn' : `Fire Breath in ${breathIn} turns`
}

export const describeCooldown = ({ cooldown }: Stance): string =>
  `Ready in ${counted(cooldown, 'turn')}`

export function describeStance({ guarding, dodging, sureCritical, poison }: Stance): string[] {
  const states = [
    guarding && 'Guarding',
    dodging && 'Hidden',
    sureCritical && 'Critical ready',
    poison && `Poisoned ${poison.turns}`,
  ]
  return states.filter((state) => typeof state === 'string')
}

export function nameOption({ action }: Option, { hero, room }: QuestView): string {
  switch (action.type) {
    case 'attack':
      return 'Attack'
    case 'skill':
      return SKILL_NAMES[hero.class]
    case 'flee':
      return 'Escape'
    case 'rest':
      return 'Drink from the spring'
    case 'go':
      return capitalised(action.heading)
    case 'take':
      return `Take ${nameLoot(room.offer.find(({ item }) => item === action.item) ?? { ...action, count: 1 })}`
    case 'use':
      return `Drink ${ITEM_NAMES[action.item]}`
    case 'equip':
    case 'unequip':
      return `${capitalised(action.type)} ${ITEM_NAMES[action.item]}`
  }
}

const GEAR = ['weapon', 'armour']

/** What a choice will do, in a line or two. */
export function describeOption(
  { action, after, forecasts }: Option,
  { hero, items, room }: QuestView,
): string[] {
  const change = after ? describeChange(hero, after) : ''
  const loot = room.offer.find(({ item }) => action.type === 'take' && item === action.item)
  const lines = loot
    ? [describeItem(items[loot.item]) + (loot.count > 1 ? ' each' : ''), change]
    : [change]
  if (loot && GEAR.includes(items[loot.item].use)) lines.push('Works once you equip it')
  const [usual, lucky] = forecasts
  if (action.type === 'skill' && hero.class === 'rogue') lines.push('Dodge, then a critical')
  if (usual)
    lines.push(
      lucky?.luck === 'escaped' ? `${percent(lucky.chance)} chance` : describeBlows(usual, lucky),
    )
  if (usual && !usual.kills)
    lines.push((lucky?.luck === 'escaped' ? 'If it fails: ' : '') + describeCost(usual, lucky))
  return lines.filter(Boolean).map(capitalised)
}

function describeBlows(usual: Forecast, lucky: Forecast | undefined): string {
  if (usual.dealt === 0) return ''
  const critical = lucky && !usual.kills ? `, or ${lucky.dealt} (${percent(lucky.chance)})` : ''
  return `${usual.dealt} damage${critical}${usual.kills ? ': it falls' : ''}`
}

function describeCost(usual: Forecast, lucky: Forecast | undefined): string {
  const cost = ({ taken, fatal }: Forecast) => (fatal ? `${taken} and die` : taken || 'nothing')
  const differs = lucky?.luck === 'critical' && lucky.taken !== usual.taken
  return `you take ${cost(usual)}${differs ? `, or ${cost(lucky)}` : ''}`
}
