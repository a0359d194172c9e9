import { z } from 'zod'
import { presetMaker } from '../kit/presets'
import { wholeNumber } from '../../base/schemas'
import { TABLES } from './newest-tables'
import { heroSchema, type Hero } from './hero'
import { LIMITS } from './limits'
import { tablesSchema, type Tables } from './tables'

export const settingsSchema = z.strictObject({
  size: wholeNumber('The size', LIMITS.size).default(LIMITS.size.min),
  enemyDamage: wholeNumber('The percentage', LIMITS.percent).default(100),
  enemyHealth: wholeNumber('The percentage', LIMITS.percent).default(100),
})
export type Settings = z.infer<typeof settingsSchema>

function carriesKnownItems({ hero, tables }: { hero: Hero | null; tables: Tables }): boolean {
  const carried = hero ? [...hero.pack, hero.weapon, hero.armour] : []
  return carried.every((item) => item === null || item in tables.items)
}

export const setupSchema = settingsSchema
  .extend({
    floor: z.int().min(1).max(10_000),
    /** `null` on the first floor, where making the hero is the first move. */
    hero: heroSchema.nullable(),
    tables: tablesSchema,
    /** A guard or a dodge that is kept through an escape meets the Archer's first arrow. */
    skillsMeetAmbush: z.boolean().default(false),
    /** Without this, poison waits outside a fight and goes on in the next. */
    escapeEndsPoison: z.boolean().default(false),
  })
  .refine(carriesKnownItems, 'The hero carries an item that the tables lack.')
export type Setup = z.infer<typeof setupSchema>

/** A new floor begins with these. An older run has its own tables and lacks the flags, so it replays as it did. */
const NEWEST_RULES = { skillsMeetAmbush: true, escapeEndsPoison: true, tables: TABLES }

export const underNewestRules = (setup: Setup): Setup => ({ ...setup, ...NEWEST_RULES })

export const firstFloor = (settings: Settings): Setup => ({
  ...settings,
  ...NEWEST_RULES,
  floor: 1,
  hero: null,
})

/** A base amount, grown by `share` of itself for each floor below the first. */
export const atDepth = ({ floor }: Setup, base: number, share: number): number =>
  Math.round(base * (1 + share * (floor - 1)))

const preset = presetMaker(settingsSchema)

export const presets = [
  preset('Classic', 'Nine rooms and one dragon.', {}),
  preset('Story', 'Softer enemies, for seeing the ending.', { enemyDamage: 60, enemyHealth: 80 }),
  preset('Hard', 'Every mistake counts.', { enemyDamage: 120, enemyHealth: 110 }),
  preset('Expedition', 'More rooms and more loot, and enemies to match.', {
    size: 5,
    enemyDamage: 175,
    enemyHealth: 175,
  }),
]
