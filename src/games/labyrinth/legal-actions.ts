import { sameCell } from '../kit/grid'
import { answersOf, canPay, perkOffer } from './bargains'
import { cellOf } from './doors'
import type { Fight } from './fight/battle'
import { fightActions, skillOf, targetOf, usesSkill } from './fight/round'
import { itemActions, wants } from './hero'
import { tablesOf } from './setup'
import { fightOf, outcome, roomOf, type Action, type HeroAction, type Quest } from './state'
import { routesFrom } from './walking'

/** Lists all that the rules allow, besides walks. The view offers just these. */
export function legalActions(quest: Quest): HeroAction[] {
  if (outcome(quest) !== 'playing') return []
  const fight = fightOf(quest)
  if (fight) return fightActions(fight)
  const perks = perkOffer(quest)
  if (perks.length > 0) return perks.map((perk) => ({ type: 'perk', perk }))

  const { hero, setup, below } = quest
  const tables = tablesOf(setup)
  const { kind, spent, offer, doors } = roomOf(quest)
  const withItems = itemActions(hero, tables)
  const answers = answersOf(quest)
    .filter(([, bargain]) => canPay(hero, bargain))
    .map(([answer]): HeroAction => ({ type: 'answer', answer }))
  if (kind === 'trap' && answers.length > 0) return [...answers, ...withItems]

  const loot = spent ? [] : offer.filter(({ item }) => wants(hero, item, tables))
  const mayRest = kind === 'healing' && !spent && hero.health < hero.maxHealth
  return [
    ...loot.map(({ item }): HeroAction => ({ type: 'take', item })),
    ...(mayRest ? [{ type: 'rest' } as const] : []),
    ...answers,
    ...(kind === 'boss' && below.length > 0 ? [{ type: 'descend' } as const] : []),
    ...withItems,
    ...doors.map((heading): HeroAction => ({ type: 'go', heading })),
  ]
}

/** Gives the legal action that means the same as this one, if there is one. */
export function findLegal(quest: Quest, action: Action): HeroAction | undefined {
  const legal = legalActions(quest)
  if (action.type === 'walk') {
    const leadsThere = [...routesFrom(quest).keys()].some((place) =>
      sameCell(cellOf(place, quest.setup.size), action.to),
    )
    return leadsThere && legal.some(({ type }) => type === 'go') ? action : undefined
  }
  const fight = fightOf(quest)
  const wanted = detailOf(action, fight)
  return legal.find((each) => each.type === action.type && detailOf(each, fight) === wanted)
}

function detailOf(action: Action, fight: Fight | undefined): string {
  if (usesSkill(action)) return fight ? `${skillOf(fight, action)} ${targetOf(fight, action)}` : ''
  if ('item' in action) return action.item
  if ('heading' in action) return action.heading
  if ('perk' in action) return action.perk
  return 'answer' in action ? action.answer : ''
}
