import { listOf, percent } from '../../../base/words'
import type { Forecast } from '../fight/forecast'
import { rowOf } from '../ids'
import type { Option, QuestView } from '../view'
import { describeChanges, describeItem, describeLostPowers, describePowers } from './items'
import { describeBargain, nameAnswer } from './dilemmas'
import { describeEffects, describePerk, QUICK } from './effects'
import {
  capitalised,
  ITEM_NAMES,
  nameEnemy,
  nameLoot,
  nameOf,
  nameSkill,
  nameStrike,
} from './names'

export function nameOption({ action, skill }: Option, { room }: QuestView): string {
  switch (action.type) {
    case 'attack':
    case 'defend':
    case 'skill':
      return nameSkill(skill ?? action.type)
    case 'walk':
      return 'Walk'
    case 'descend':
      return 'Take the stairs'
    case 'perk':
      return nameOf(action.perk)
    case 'answer':
      return nameAnswer(action.answer)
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

/** A line on a choice's card. */
export interface CardLine {
  readonly text: string
  /** It tells of the hero's death. */
  readonly fatal: boolean
}

export const line = (text: string, fatal = false): CardLine => ({ text: capitalised(text), fatal })

/** All that a choice's card says. */
export const describeOption = (option: Option, view: QuestView): CardLine[] =>
  cardLines(option, view, describeItemChosen(option, view))

/** Gives a card's lines for a list that already says what each item does. */
export const describeHandling = (option: Option, view: QuestView): CardLine[] =>
  cardLines(option, view, [])

/** A card's lines as one piece of text. */
export const joinLines = (lines: readonly CardLine[]): string =>
  lines.map(({ text }) => text).join('. ')

function cardLines(option: Option, view: QuestView, aboutItem: readonly string[]): CardLine[] {
  const { after, putsAway } = option
  const effects = [
    ...(after ? describeChanges(view.hero, after) : []),
    ...aboutItem,
    ...putsAway.flatMap((item) => describeLostPowers(rowOf(view.items, item))),
    ...describeDeed(option, view),
  ]
  return [...effects.filter(Boolean).map((text) => line(text)), ...describeRound(option, view)]
}

/** What a choice does that neither the hero's figures nor the round's forecast show. */
function describeDeed({ action, skill, target }: Option, view: QuestView): string[] {
  const { resource, perkOffer, dilemma, enemies } = view
  if (action.type === 'descend') return ['There is no way back up']
  if (action.type === 'perk')
    return perkOffer
      .filter(({ id }) => id === action.perk)
      .map((perk) => describePerk(perk, resource).slice(0, -1))
  if (action.type === 'answer')
    return (dilemma?.answers ?? [])
      .filter(({ id }) => id === action.answer)
      .flatMap(describeBargain)
  if (!view.adventure) return skill === 'vanish' ? ['Dodge, then a critical'] : []

  const statuses = enemies.find(({ slot }) => slot === target)?.statuses
  const effects = view.skills.find(({ id }) => id === skill)?.effects ?? []
  return effects.flatMap((effect) => {
    if (effect.do === 'hit') return []
    const fails = effect.do === 'status' && effect.status === 'stun' && statuses?.wary
    return fails ? 'It is too wary to be stunned' : describeEffects([effect], resource)
  })
}

function describeItemChosen({ action }: Option, { items, room }: QuestView): string[] {
  if (action.type === 'equip') return describePowers(rowOf(items, action.item))
  if (action.type !== 'take') return []
  const item = rowOf(items, action.item)
  const several = room.offer.some((loot) => loot.item === action.item && loot.count > 1)
  return [
    several ? `Each: ${describeItem(item).toLowerCase()}` : describeItem(item),
    item.use === 'weapon' || item.use === 'armour' ? 'Works once you equip it' : '',
  ]
}

/** The usual round comes first, in the order of its events. A critical hit has a line of its own. */
function describeRound({ forecasts: [usual, lucky], quick }: Option, view: QuestView): CardLine[] {
  if (!usual) return []
  const answer = quick && usual.taken === 0 && !usual.kills ? QUICK : describeAnswer(usual, view)
  if (lucky?.luck === 'escaped')
    return [line(`${percent(lucky.chance)} chance`), line(`If it fails: ${answer}`, usual.fatal)]

  const lines = [...describeHarm(usual, view).map((text) => line(text)), line(answer, usual.fatal)]
  if (!lucky) return lines
  const critical = `Critical (${percent(lucky.chance)}): ${lucky.dealt}`
  const otherAnswer = describeAnswer(lucky, view)
  // Death is said again, or the critical hit would look like a way out.
  const addsNothing = otherAnswer === answer && !lucky.fatal
  return [...lines, line(addsNothing ? critical : `${critical}, ${otherAnswer}`, lucky.fatal)]
}

/** What the round does to the enemies, short of winning the fight. */
function describeHarm(
  { dealt, extra, extraFrom, breaks, slays, kills }: Forecast,
  { enemies }: QuestView,
): string[] {
  const fallen = kills ? [] : enemies.filter(({ slot }) => slays.includes(slot))
  return [
    dealt > 0 && `${dealt} damage`,
    extra > 0 &&
      `${extra} ${dealt > 0 ? 'more ' : ''}from ${listOf(extraFrom.map(nameStrike), 'and')}`,
    breaks && !kills && 'breaks the wind-up',
    ...fallen.map((enemy) => `${nameEnemy(enemy, enemies)} falls`),
  ].filter((text) => text !== false)
}

/** What follows the hero's own move. Thorns kill only after the enemy's blow has landed. */
function describeAnswer({ taken, thorns, kills, fatal }: Forecast, { enemies }: QuestView): string {
  if (fatal) return `you take ${taken} and die`
  const end = enemies.length > 1 ? 'you win' : 'it falls'
  const cost = `you take ${taken || 'nothing'}${thorns > 0 ? `, thorns do ${thorns}` : ''}`
  if (!kills) return cost
  return taken + thorns > 0 ? `${cost} and ${end}` : end
}
