import Pack from '~icons/game-icons/backpack'
import Run from '~icons/game-icons/run'
import type { HeroAction } from '../../../games/labyrinth/state'
import type { Option, QuestView } from '../../../games/labyrinth/view'
import {
  describeCooldown,
  describeOption,
  nameOption,
  rowOf,
  SKILL_NAMES,
  type CardLine,
} from '../../../games/labyrinth/words'
import { look, type Look } from '../../ui/look'
import { ITEM_LOOKS, ROOM_LOOKS, SKILL_LOOKS } from './looks'

export interface Choice {
  /** This stays the same for as long as it is the same choice, whatever its figures. */
  readonly id: string
  readonly label: string
  readonly lines: readonly CardLine[]
  readonly look: Look
  /** This is `null` while the choice cannot be made. */
  readonly does: HeroAction | 'open-pack' | null
}

/** This many choices fit side by side. */
const SLOTS = 4

function choiceOf(option: Option, view: QuestView): Choice {
  return {
    id: Object.values(option.action).join(' '),
    label: nameOption(option, view),
    lines: describeOption(option, view),
    look: lookOf(option.action, view),
    does: option.action,
  }
}

function lookOf(action: HeroAction, { hero }: QuestView): Look {
  if ('item' in action) return ITEM_LOOKS[action.item]
  if (action.type === 'skill') return SKILL_LOOKS[hero.class]
  if (action.type === 'flee') return look(Run)
  return action.type === 'rest' ? ROOM_LOOKS.healing : look(ROOM_LOOKS.combat.Icon)
}

/** The numbered choices under the scene. In a fight each keeps its number from turn to turn. */
export function choicesOf(view: QuestView): Choice[] {
  const offered = (type: HeroAction['type'], wanted: (option: Option) => boolean = () => true) =>
    view.options
      .filter((option) => option.action.type === type && wanted(option))
      .map((option) => choiceOf(option, view))

  if (view.enemy) {
    const { class: heroClass } = view.hero
    const resting = {
      id: 'skill',
      label: SKILL_NAMES[heroClass],
      lines: [{ text: describeCooldown(view.stance), fatal: false }],
      look: SKILL_LOOKS[heroClass],
      does: null,
    }
    return [
      ...offered('attack'),
      offered('skill')[0] ?? resting,
      packChoice(view),
      ...offered('flee'),
    ]
  }

  const { attack, defence } = view.hero
  const upgrades = offered(
    'equip',
    ({ after }) => after !== null && after.attack + after.defence > attack + defence,
  )
  return [
    ...[...offered('take'), ...offered('rest'), ...upgrades].slice(0, SLOTS - 1),
    packChoice(view),
  ]
}

function packChoice({ hero, items, enemy }: QuestView): Choice {
  const potions = hero.pack.filter((item) => rowOf(items, item).use === 'drunk').length
  const lines = [
    potions === 1 ? '1 potion' : `${potions || 'No'} potions`,
    enemy ? 'Using one takes the turn' : 'Use, equip and unequip',
  ]
  return {
    id: 'pack',
    label: enemy ? 'Item' : 'Inventory',
    lines: lines.map((text) => ({ text, fatal: false })),
    look: look(Pack),
    does: 'open-pack',
  }
}
