import { percent } from '../../../base/words'
import type { Forecast } from '../forecast'
import { rowOf } from '../ids'
import type { Option, QuestView } from '../view'
import { describeChanges, describeItem, describeLostPowers, describePowers } from './items'
import { capitalised, ITEM_NAMES, nameLoot, SKILL_NAMES } from './names'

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

/** A line on a choice's card. */
export interface CardLine {
  readonly text: string
  /** It tells of the hero's death. */
  readonly fatal: boolean
}

const line = (text: string, fatal = false): CardLine => ({ text: capitalised(text), fatal })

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
  const { action, after, putsAway, forecasts } = option
  const effects = [
    ...(after ? describeChanges(view.hero, after) : []),
    ...aboutItem,
    ...putsAway.flatMap((item) => describeLostPowers(rowOf(view.items, item))),
    action.type === 'skill' && view.hero.class === 'rogue' ? 'Dodge, then a critical' : '',
  ]
  return [...effects.filter(Boolean).map((text) => line(text)), ...describeRound(forecasts)]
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
function describeRound([usual, lucky]: readonly Forecast[]): CardLine[] {
  if (!usual) return []
  const answer = describeAnswer(usual)
  if (lucky?.luck === 'escaped')
    return [line(`${percent(lucky.chance)} chance`), line(`If it fails: ${answer}`, usual.fatal)]

  const lines = [
    ...(usual.dealt > 0 ? [line(`${usual.dealt} damage`)] : []),
    line(answer, usual.fatal),
  ]
  if (!lucky) return lines
  const critical = `Critical (${percent(lucky.chance)}): ${lucky.dealt}`
  const otherAnswer = describeAnswer(lucky)
  // Death is said again, or the critical hit would look like a way out.
  const addsNothing = otherAnswer === answer && !lucky.fatal
  return [...lines, line(addsNothing ? critical : `${critical}, ${otherAnswer}`, lucky.fatal)]
}

/** What follows the hero's own move. Thorns kill only after the enemy's blow has landed. */
function describeAnswer({ taken, thorns, kills, fatal }: Forecast): string {
  if (fatal) return `you take ${taken} and die`
  if (thorns > 0) return `you take ${taken}, thorns do ${thorns}${kills ? ' and it falls' : ''}`
  return kills ? 'it falls' : `you take ${taken || 'nothing'}`
}
