import { quoted } from '../../kit/commands'
import type { Miss } from '../../kit/course'
import { counted, listOf } from '../../../base/words'
import type { Hero, ItemAction } from '../hero'
import { rowOf, type HeroClass, type ItemId } from '../ids'
import type { Action } from '../state'
import type { Loot } from '../tables/schema'
import type { QuestView, View } from '../view'
import {
  describeCost,
  describeDeath,
  ITEM_NAMES,
  nameCause,
  namedActions,
  theEnemy,
} from '../words'

const named = (item: ItemId) => quoted(ITEM_NAMES[item])

export function listItems({ pack }: Hero): string {
  if (pack.length === 0)
    return `You carry nothing yet. A name looks like ${named('health-potion')}.`
  return `You carry ${listOf([...new Set(pack)].map(named), 'and')}.`
}

export function listTreasure(offer: readonly Loot[]): string {
  if (offer.length === 0) return 'There is nothing to take here: `look().room.treasure` is empty.'
  const names = offer.map(({ item }) => named(item))
  return `Here you can take ${listOf(names, 'or')}.`
}

const AGAINST_THE_DRAGON: Record<HeroClass, string> = {
  warrior: 'Come to the lair stronger and healthier, and halve its fire with your skill.',
  mage: 'Come to the lair with more health and defence, and use your skill whenever it is ready.',
  rogue: 'Come to the lair stronger and healthier, and dodge its fire with your skill.',
}

export function explainMiss(view: View): Miss {
  const killer = view.stage === 'quest' && view.killedBy
  if (!killer) {
    const message =
      'The program ended before the game did. Put its commands in `while (isPlaying())`.'
    return { kind: 'unfinished', title: 'Ended too soon', message }
  }
  const { by } = killer
  const advice = view.adventure
    ? `That was on floor ${view.floor}. Each of \`look().choices\` says what it \`deals\` and \`takes\`, and whether it is \`fatal\`.`
    : by === 'dragon'
      ? AGAINST_THE_DRAGON[view.hero.class]
      : 'Watch `myHealth()`: a potion or the spring might have helped.'
  return {
    kind: 'killed',
    cause: by,
    title: `Killed by ${'move' in killer ? theEnemy(killer.by) : nameCause(killer)}`,
    message: `${describeDeath(`Your level ${view.hero.level} hero`, killer)} ${advice}`,
  }
}

function listChoices(view: QuestView): string {
  const names = namedActions(view).map(([, name]) => quoted(name))
  return `Use \`choose()\` with ${listOf(names, 'or')}.`
}

const NO_ENEMY = 'There is no enemy here. Ask `inFight()` first.'

/** Says why the rules turned an action down, and what would be right. */
export function explainRefusal(view: View, action: Action): string {
  if (view.stage === 'opening') return 'There is no hero yet.'
  const { enemy, room, stance } = view
  if (view.perkOffer.length > 0) return `A perk must be chosen first. ${listChoices(view)}`
  if (view.dilemma && room.kind === 'trap' && action.type === 'go')
    return `The trap must be answered first. ${listChoices(view)}`
  switch (action.type) {
    case 'go': {
      if (enemy) return 'You cannot walk away from a fight. Use `attack()`, or try to `flee()`.'
      const doors = room.doors.map(({ heading }) => quoted(heading))
      return `There is no door to the ${action.heading}. Here you can go ${listOf(doors, 'or')}. Ask \`canGo()\` first.`
    }
    case 'attack':
      return NO_ENEMY
    case 'flee':
      return enemy ? 'There is no escape from a boss.' : NO_ENEMY
    case 'skill': {
      if (!enemy) return NO_ENEMY
      const skill = view.skills.find(({ cost }) => cost > 0)
      const needs = skill
        ? describeCost(skill, view.resource)
        : counted(stance.cooldown, 'more turn')
      return `Your skill needs ${needs}. Ask \`skillReady()\` first.`
    }
    case 'defend':
    case 'walk':
    case 'descend':
    case 'perk':
    case 'answer':
      return `That cannot be done now. ${listChoices(view)}`
    case 'rest':
      return `${whyNoRest(view)} Ask \`canRest()\` first.`
    case 'take':
      return room.offer.some(({ item }) => item === action.item)
        ? `You have ${named(action.item)} already.`
        : `${named(action.item)} is not here. ${listTreasure(room.offer)}`
    case 'use':
    case 'equip':
    case 'unequip':
      return whyNotHandled(view, action)
    case 'name':
    case 'class':
      return 'The hero has been made already.'
  }
}

function whyNoRest({ room }: QuestView): string {
  if (room.kind !== 'healing') return 'There is no spring here.'
  return room.spent ? 'This spring is dry.' : 'Your health is full, so the spring would be wasted.'
}

function whyNotHandled(
  { hero, items, enemy, adventure }: QuestView,
  { type, item }: ItemAction,
): string {
  const name = named(item)
  if (!hero.pack.includes(item))
    return `You have no ${name}. ${listItems(hero)} Ask \`hasItem()\` first.`
  const { use } = rowOf(items, item)
  if (use === 'permanent') return `${name} works by itself, from the moment that you take it.`
  if (use === 'drunk') {
    return type === 'use'
      ? `Your health is full, so ${name} would be wasted. Ask \`myHealth()\` first.`
      : `${name} is for drinking. Use \`useItem()\`.`
  }
  if (type === 'use') return `${name} is for wearing. Use \`equip()\`.`
  if (enemy && adventure) return 'In Adventure, gear cannot be changed in a fight.'
  return `${name} is ${type === 'equip' ? 'already' : 'not'} equipped. \`look().items\` says what is.`
}
