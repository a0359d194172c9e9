import { z } from 'zod'
import type { Outcome } from '../kit/game'
import { HEADINGS } from '../kit/grid'
import { itemAt } from '../../base/lists'
import type { Event, Source } from './events'
import type { Fight } from './fight/battle'
import { isAlive } from './fight/enemy'
import { powersOf } from './fight/powers'
import type { FightAction } from './fight/round'
import { nameSchema, type Hero, type Stance } from './hero'
import { CLASSES, ITEMS, type PerkId } from './ids'
import type { Floor, Room } from './layout'
import { tablesOf, type Setup } from './setup'
import { idSchema } from './tables/effects'

const target = z.int().min(0).max(1).optional()

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('name'), name: nameSchema }),
  z.strictObject({ type: z.literal('class'), class: z.enum(CLASSES) }),
  z.strictObject({ type: z.literal('go'), heading: z.enum(HEADINGS) }),
  z.strictObject({ type: z.literal('walk'), to: z.tuple([z.int(), z.int()]).readonly() }),
  z.strictObject({ type: z.literal('take'), item: z.enum(ITEMS) }),
  z.strictObject({ type: z.literal('rest') }),
  z.strictObject({ type: z.literal('descend') }),
  z.strictObject({ type: z.literal('perk'), perk: idSchema }),
  z.strictObject({ type: z.literal('answer'), answer: idSchema }),
  z.strictObject({ type: z.literal('attack'), target }),
  z.strictObject({ type: z.literal('defend') }),
  z.strictObject({ type: z.literal('skill'), skill: idSchema.optional(), target }),
  z.strictObject({ type: z.literal('flee') }),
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

/** A turn of a fight on which the hero lost health, kept so that the end can look back on it. */
export interface CostlyTurn {
  readonly turn: number
  readonly floor: number
  readonly fight: Fight
  readonly action: FightAction
  readonly events: readonly Event[]
  readonly taken: number
  /** What did the most of it. */
  readonly source: Source
}

interface Labyrinth extends Floor {
  readonly setup: Setup
  /** The floors that are still to come. */
  readonly below: readonly Floor[]
  /** `at` and `cameFrom` are indexes into `rooms`. */
  readonly at: number
  readonly cameFrom: number
  /** The perks that may yet be offered, in the order in which they will be. */
  readonly perkDeck: readonly PerkId[]
}

export interface Opening extends Labyrinth {
  readonly hero: null
  readonly name: string | null
}

export interface Quest extends Labyrinth {
  readonly hero: Hero
  readonly stance: Stance
  readonly perks: readonly PerkId[]
  /** The hero has this many perks to choose before going on. */
  readonly perksDue: number
  readonly turns: number
  readonly tally: Tally
  readonly lastHurt: Source | null
  /** The dearest comes first. */
  readonly costliest: readonly CostlyTurn[]
}

export type State = Opening | Quest

export const roomOf = ({ rooms, at }: Labyrinth): Room => itemAt(rooms, at)

export const isGuarded = ({ enemies }: Room): boolean => enemies.some(isAlive)

export function fightOf(quest: Quest): Fight | undefined {
  const room = roomOf(quest)
  if (!isGuarded(room)) return undefined
  const { setup, hero, stance, perks, plan } = quest
  return {
    ...{ setup, hero, stance, enemies: room.enemies },
    strength: plan.strength,
    boss: room.kind === 'boss',
    powers: powersOf(hero.class, perks, tablesOf(setup)),
  }
}

export function outcome(state: State): Outcome {
  if (state.hero?.health === 0) return 'lost'
  const { kind, spent } = roomOf(state)
  return kind === 'boss' && spent && state.below.length === 0 ? 'won' : 'playing'
}
