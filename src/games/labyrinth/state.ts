import { z } from 'zod'
import type { Outcome } from '../kit/game'
import { HEADINGS } from '../kit/grid'
import { itemAt } from '../../base/lists'
import type { Source } from './events'
import { itemActions, nameSchema, wants, type Hero, type Stance } from './hero'
import { CLASSES, ITEMS } from './ids'
import type { Room } from './layout'
import type { Fight } from './round'
import type { Setup } from './setup'

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('name'), name: nameSchema }),
  z.strictObject({ type: z.literal('class'), class: z.enum(CLASSES) }),
  z.strictObject({ type: z.literal('go'), heading: z.enum(HEADINGS) }),
  z.strictObject({ type: z.literal('take'), item: z.enum(ITEMS) }),
  z.strictObject({ type: z.literal('rest') }),
  z.strictObject({ type: z.enum(['attack', 'skill', 'flee']) }),
  z.strictObject({ type: z.enum(['use', 'equip', 'unequip']), item: z.enum(ITEMS) }),
])
export type Action = z.infer<typeof actionSchema>

/** An action of a hero who has been made. */
export type HeroAction = Exclude<Action, { type: 'name' | 'class' }>

export interface Tally {
  readonly slain: number
  readonly dealt: number
  readonly taken: number
}

interface Floor {
  readonly setup: Setup
  readonly rooms: readonly Room[]
  /** `at` and `cameFrom` are indexes into `rooms`. */
  readonly at: number
  readonly cameFrom: number
  readonly stance: Stance
  readonly tally: Tally
  readonly lastHurt: Source | null
}

export interface Opening extends Floor {
  readonly hero: null
  readonly name: string | null
}

export interface Quest extends Floor {
  readonly hero: Hero
}

export type State = Opening | Quest

export const roomOf = ({ rooms, at }: Floor): Room => itemAt(rooms, at)

export function fightOf(quest: Quest): Fight | undefined {
  const { enemy, spent } = roomOf(quest)
  return enemy && !spent
    ? { setup: quest.setup, hero: quest.hero, stance: quest.stance, enemy }
    : undefined
}

export function outcome(state: State): Outcome {
  if (state.hero?.health === 0) return 'lost'
  const { kind, spent } = roomOf(state)
  return kind === 'boss' && spent ? 'won' : 'playing'
}

/** Lists all that the rules allow. The view offers just these, and `step` refuses anything else. */
export function legalActions(quest: Quest): HeroAction[] {
  if (outcome(quest) !== 'playing') return []
  const { hero, stance, setup } = quest
  const withItems = itemActions(hero, setup.tables)
  if (fightOf(quest)) {
    const skill: HeroAction[] = stance.cooldown === 0 ? [{ type: 'skill' }] : []
    return [{ type: 'attack' }, ...skill, { type: 'flee' }, ...withItems]
  }
  const { kind, spent, offer, doors } = roomOf(quest)
  const loot = spent ? [] : offer.filter(({ item }) => wants(hero, item, setup.tables))
  const rest: HeroAction[] =
    kind === 'healing' && !spent && hero.health < hero.maxHealth ? [{ type: 'rest' }] : []
  return [
    ...loot.map(({ item }): HeroAction => ({ type: 'take', item })),
    ...rest,
    ...withItems,
    ...doors.map((heading): HeroAction => ({ type: 'go', heading })),
  ]
}
