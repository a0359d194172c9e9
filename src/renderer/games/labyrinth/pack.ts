import type { ItemAction } from '../../../games/labyrinth/hero'
import type { ItemId } from '../../../games/labyrinth/ids'
import type { Option, QuestView } from '../../../games/labyrinth/view'
import { rowOf } from '../../../games/labyrinth/words'

type ItemOption = Option & { readonly action: ItemAction }

export interface Stack {
  readonly item: ItemId
  readonly count: number
  readonly worn: boolean
  readonly option: ItemOption | undefined
}

const ORDER = ['drunk', 'weapon', 'armour', 'permanent']

/** The pack with like items together, and potions first. */
export function stacksOf({ hero, items, options }: QuestView): Stack[] {
  const handlings = options.filter(
    (option): option is ItemOption => 'item' in option.action && option.action.type !== 'take',
  )
  return [...new Set(hero.pack)]
    .sort((a, b) => ORDER.indexOf(rowOf(items, a).use) - ORDER.indexOf(rowOf(items, b).use))
    .map((item) => ({
      item,
      count: hero.pack.filter((held) => held === item).length,
      worn: item === hero.weapon || item === hero.armour,
      option: handlings.find(({ action }) => action.item === item),
    }))
}

/** How many stacks the hero's sheet has room for. The inventory has the rest. */
export const SLOTS = 6

/** What is worn comes first, so that it is never among what does not fit. */
export const slotsOf = (view: QuestView): Stack[] =>
  stacksOf(view)
    .sort((a, b) => Number(b.worn) - Number(a.worn))
    .slice(0, SLOTS)
