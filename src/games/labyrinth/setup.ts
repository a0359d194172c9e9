import { z } from 'zod'
import { presetMaker } from '../kit/presets'
import { wholeNumber } from '../../base/schemas'
import { heroSchema } from './hero'
import { LIMITS } from './limits'
import { ADVENTURE } from './tables/adventure'
import { CLASSIC } from './tables/classic'
import { classicTablesSchema, spellOut, type ClassicTables } from './tables/classic-format'
import { writtenTablesSchema, type Tables } from './tables/schema'

export const settingsSchema = z.strictObject({
  size: wholeNumber('The size', LIMITS.size).default(LIMITS.size.min),
  enemyDamage: wholeNumber('The percentage', LIMITS.percent).default(100),
  enemyHealth: wholeNumber('The percentage', LIMITS.percent).default(100),
})
export type Settings = z.infer<typeof settingsSchema>

const flags = {
  /** A guard or a dodge that is kept through an escape meets the Archer's first arrow. */
  skillsMeetAmbush: z.boolean().default(false),
  /** Without this, poison waits outside a fight and goes on in the next. */
  escapeEndsPoison: z.boolean().default(false),
}

/** A run of Classic is one floor. */
const classicSchema = settingsSchema
  .extend({
    adventure: z.undefined().optional(),
    floor: z.int().min(1).max(10_000),
    /** `null` on the first floor, where making the hero is the first move. */
    hero: heroSchema.nullable(),
    tables: classicTablesSchema,
    ...flags,
  })
  .refine(({ hero, tables }) => {
    const carried = hero ? [...hero.pack, hero.weapon, hero.armour] : []
    return carried.every((item) => item === null || item in tables.items)
  }, 'The hero carries an item that the tables lack.')

/** A run of Adventure is all its floors. */
const adventureSchema = settingsSchema.extend({
  adventure: z.literal(true),
  floor: z.literal(1),
  hero: z.null(),
  tables: writtenTablesSchema,
  ...flags,
})

export const setupSchema = z.discriminatedUnion('adventure', [classicSchema, adventureSchema])
export type Setup = z.infer<typeof setupSchema>

const spelledOut = new WeakMap<ClassicTables, Tables>()

/** Gives a run's own tables, in the one form that the rules read. */
export function tablesOf(setup: Setup): Tables {
  if (setup.adventure) return setup.tables
  const tables = spelledOut.get(setup.tables) ?? spellOut(setup.tables)
  spelledOut.set(setup.tables, tables)
  return tables
}

/** A new run has these. An older one has its own tables and lacks the flags, so it replays as it did. */
const NEWEST_FLAGS = { skillsMeetAmbush: true, escapeEndsPoison: true }

export const underNewestRules = (setup: Setup): Setup =>
  setup.adventure
    ? { ...setup, ...NEWEST_FLAGS, tables: ADVENTURE }
    : { ...setup, ...NEWEST_FLAGS, tables: CLASSIC }

export const firstFloor = (settings: Settings): Setup => ({
  ...settings,
  ...NEWEST_FLAGS,
  tables: CLASSIC,
  floor: 1,
  hero: null,
})

export const adventure = (settings: Settings): Setup => ({
  ...settings,
  ...NEWEST_FLAGS,
  adventure: true,
  tables: ADVENTURE,
  floor: 1,
  hero: null,
})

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
