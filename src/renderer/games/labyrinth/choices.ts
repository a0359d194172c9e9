import Pack from '~icons/game-icons/backpack'
import Run from '~icons/game-icons/run'
import type { HeroAction } from '../../../games/labyrinth/state'
import type { QuestView } from '../../../games/labyrinth/view'
import { cardsOf, line, rowOf, type Card } from '../../../games/labyrinth/words'
import { look, type Look } from '../../ui/look'
import { lookOfSkill, THEME_LOOKS } from './fight-looks'
import { ITEM_LOOKS, ROOM_LOOKS, STAIRS_LOOK } from './looks'

export interface Choice extends Omit<Card, 'kind' | 'action' | 'theme'> {
  readonly kind: Card['kind'] | 'pack'
  readonly look: Look
  /** This is `null` while the choice cannot be made. */
  readonly does: HeroAction | 'open-pack' | null
}

/** Better gear is offered only while a room has fewer choices than this. The pack has the rest. */
const ROOM_FOR_GEAR = 3

function lookOf({ id, kind, theme, action }: Card): Look {
  if (action && 'item' in action) return ITEM_LOOKS[action.item]
  if (theme) return THEME_LOOKS[theme]
  if (kind === 'flee') return look(Run)
  if (kind === 'descend') return STAIRS_LOOK
  return kind === 'rest' ? ROOM_LOOKS.healing : lookOfSkill(id)
}

const choiceOf = (card: Card): Choice => ({ ...card, look: lookOf(card), does: card.action })

const isInPack = ({ kind }: Card) => kind === 'use' || kind === 'equip' || kind === 'unequip'

function isUpgrade({ action }: Card, { options, hero }: QuestView): boolean {
  const after = options.find((option) => option.action === action)?.after
  if (action?.type !== 'equip' || !after) return false
  return after.attack + after.defence > hero.attack + hero.defence
}

/** The numbered choices under the scene. In a fight each keeps its number from turn to turn. */
export function choicesOf(view: QuestView, target?: number): Choice[] {
  const cards = cardsOf(view, target)
  const offered = cards.filter((card) => !isInPack(card)).map(choiceOf)
  if (view.outcome !== 'playing' || view.perkOffer.length > 0) return offered
  if (view.enemy) {
    const escape = offered.filter(({ kind }) => kind === 'flee')
    return [...offered.filter(({ kind }) => kind !== 'flee'), packChoice(view), ...escape]
  }
  const upgrades = cards.filter((card) => isUpgrade(card, view)).map(choiceOf)
  const room = Math.max(0, ROOM_FOR_GEAR - offered.length)
  return [...offered, ...upgrades.slice(0, room), packChoice(view)]
}

function packChoice({ hero, items, enemy, adventure }: QuestView): Choice {
  const potions = hero.pack.filter((item) => rowOf(items, item).use === 'drunk').length
  const count = potions === 1 ? '1 potion' : `${potions || 'No'} potions`
  const use = enemy ? 'Using one takes the turn' : 'Use, equip and unequip'
  return {
    id: 'pack',
    kind: 'pack',
    label: enemy ? 'Item' : 'Inventory',
    // Beside six skills there is room for only one line.
    lines: (enemy && adventure ? [count] : [count, use]).map((text) => line(text)),
    look: look(Pack),
    does: 'open-pack',
    cost: '',
    about: '',
    forecasts: [],
  }
}
