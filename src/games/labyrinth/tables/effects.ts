import { z } from 'zod'
import { ENEMIES, THEMES } from '../ids'
import { STATUSES } from '../statuses'

// These are the few things that skills, enemies' moves and perks are made of.

const amount = z.number().min(0).max(1e6)

/** An id such as `war-cry`, which is shown as "War Cry". */
export const idSchema = z.string().regex(/^[a-z][a-z-]{0,39}$/)

/**
 * A size is `amount`, plus `power` times a measure: by default the attack of whoever acts.
 * `poison` is the foe's, and `damage` is what the hit before has done.
 */
const size = {
  amount: amount.optional(),
  power: amount.optional(),
  of: z.enum(['attack', 'defence', 'maxHealth', 'block', 'poison', 'damage']).optional(),
}

/** `allies` includes whoever acts, and `weakest` is the one of them that has lost the most health. */
const to = z.enum(['self', 'foe', 'foes', 'allies', 'weakest'])

const hit = z.strictObject({
  do: z.literal('hit'),
  power: amount,
  times: z.int().min(1).max(9).optional(),
  /** It hits every enemy. */
  all: z.boolean().optional(),
  /** It goes through the hero's block, or an enemy's shield and counter. */
  pierces: z.boolean().optional(),
  /** The hero's defence is taken off an enemy's hit this many times. */
  defence: amount.optional(),
  /** An enemy's hit does at least this share of its attack, in place of the usual least. */
  least: amount.optional(),
})

/** Unlike a hit, nothing makes this larger or smaller, and it sets off no counter. */
const damage = z.strictObject({ do: z.literal('damage'), ...size, to: z.enum(['foe', 'foes']) })

const others = [
  z.strictObject({
    do: z.literal('status'),
    status: z.enum(STATUSES),
    ...size,
    to,
    /** Poison with this ends by itself, and takes the place of any that was there. */
    turns: amount.optional(),
  }),
  z.strictObject({ do: z.literal('heal'), ...size, to }),
  /** The hero gains this much Fury, Mana or Guile, or loses it. */
  z.strictObject({ do: z.literal('resource'), amount: z.int().min(-99).max(99) }),
] as const

export const skillEffectSchema = z.discriminatedUnion('do', [hit, damage, ...others])

export const moveEffectSchema = z.discriminatedUnion('do', [
  hit,
  ...others,
  /** The enemy's attack grows by a share of itself. */
  z.strictObject({ do: z.literal('grow'), share: amount }),
  /** Another enemy joins one that is alone. */
  z.strictObject({ do: z.literal('summon'), enemy: z.enum(ENEMIES) }),
])

export type Effect = z.infer<typeof skillEffectSchema | typeof moveEffectSchema>
export type Hit = z.infer<typeof hit>
export type Sized = Extract<Effect, { do: 'damage' | 'status' | 'heal' }>

const CONDITIONS = [
  ...['wounded', 'full', 'empty', 'varied', 'after-defend'],
  ...['winding', 'dying', 'unhurt', 'afflicted'],
] as const
export type Condition = (typeof CONDITIONS)[number]

const RULES = [
  'keep-block',
  'ease-breaks',
  'quick-potions',
  'blood-price',
  'pierce',
  'slow-burn',
] as const
export type Rule = (typeof RULES)[number]

/** What a perk or a class's trait does. */
export const powerSchema = z.union([
  z.strictObject({
    /** A `Moment` of a fight, or the id of a skill. */
    on: idSchema,
    if: z.enum(CONDITIONS).optional(),
    // With a hit among them, one power could set off another for ever.
    effects: z.array(z.discriminatedUnion('do', [damage, ...others])).max(9),
  }),
  /** The hero's hits grow by this share. */
  z.strictObject({ boost: amount, if: z.enum(CONDITIONS) }),
  z.strictObject({ rule: z.enum(RULES), amount }),
])
export type Power = z.infer<typeof powerSchema>

export const themeSchema = z.enum(THEMES)
