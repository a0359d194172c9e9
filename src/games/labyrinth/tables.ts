import { z } from 'zod'
import { CLASSES, ENEMIES, ITEMS, MOVES, rowsOf } from './ids'

const amount = z.number().min(0).max(1e6)
const change = z.int().min(-1e6).max(1e6)
const chance = z.number().min(0).max(1)
const stats = { health: amount.positive(), attack: amount, defence: amount }

const itemSchema = z.strictObject({
  use: z.enum(['drunk', 'permanent', 'weapon', 'armour']),
  /** The first floor on which it can be found. */
  floor: amount,
  heal: amount.optional(),
  maxHealth: change.optional(),
  attack: change.optional(),
  defence: change.optional(),
  healOnKill: amount.optional(),
  /** An enemy whose blow lands takes this much damage. */
  thorns: amount.optional(),
  /** Enemies' blows grow by this share. */
  frailty: amount.optional(),
  /** Attack rises by this much at half health or less. */
  fury: amount.optional(),
})
export type Item = z.infer<typeof itemSchema>

const lootSchema = z.strictObject({ item: z.enum(ITEMS), count: z.int().min(1).max(9) })
export type Loot = z.infer<typeof lootSchema>

const tablesShape = z.strictObject({
  classes: z.record(
    z.enum(CLASSES),
    z.strictObject({ ...stats, criticalChance: chance, ignoresDefence: z.boolean() }),
  ),
  enemies: z.partialRecord(
    z.enum(ENEMIES),
    z.strictObject({
      ...stats,
      /** The first floor on which it can be met. */
      floor: amount,
      experience: amount,
      drop: z.enum(ITEMS).nullable(),
      /** It makes these moves in order, over and over. */
      pattern: z.array(z.enum(MOVES)).min(1),
      /** It strikes once when the hero first enters. */
      ambushes: z.boolean().optional(),
      enrages: z.boolean().optional(),
    }),
  ),
  items: z.partialRecord(z.enum(ITEMS), itemSchema),
  /** What the treasure rooms of any floor deal out, two to a room. */
  treasure: z.array(lootSchema).min(2),
  /** Of the rooms besides the start and the lair, the shares that are not fights. */
  shares: z.strictObject({
    treasure: chance.max(0.3),
    trap: chance.max(0.15),
    healing: chance.max(0.15),
  }),
  layout: z.strictObject({ extraDoorChance: chance, glintChance: chance }),
  rooms: z.strictObject({ trapDamage: amount, healing: amount }),
  fight: z.strictObject({
    /** A blow never does less than this share of the attack. */
    leastShare: chance.positive(),
    critical: amount,
    escapeChance: chance,
    skillEvery: amount,
    fireball: amount,
    guard: chance,
  }),
  heal: z.strictObject({ below: chance, amount, chance, every: amount, times: amount }),
  rage: z.strictObject({ at: chance, attack: amount }),
  moves: z.strictObject({
    breath: z.strictObject({ attack: amount, defence: amount, leastShare: chance }),
    venom: z.strictObject({ share: amount, turns: amount }),
    smash: amount,
    brace: chance,
    chant: amount,
    chill: amount,
  }),
  /** Each level needs more than the last, so no reward is worth endless levels. */
  level: z.strictObject({ first: amount.min(10), growth: amount.min(1.1), ...stats }),
  /** What each floor below the first adds. Health, experience, traps and springs grow by a share. */
  depth: z.strictObject({
    health: amount,
    attack: amount,
    /** Each floor adds this much more attack than the one before, so that depth outruns loot. */
    steepening: amount,
    defence: amount,
    experience: amount,
    rooms: amount,
  }),
})

/**
 * These are all the numbers, enemies and items of a game. A run stores its own copy, so neither
 * retuning nor adding to the newest tables can change an old run.
 */
export type Tables = z.infer<typeof tablesShape>

/** Every floor ends with the dragon and its scale, and needs another enemy for its guardrooms. */
function holdsAllThatIsDealt({ enemies, items, treasure }: Tables): boolean {
  const drops = rowsOf(enemies).flatMap(([, { drop }]) => drop ?? [])
  return (
    'dragon' in enemies &&
    rowsOf(enemies).some(([kind, { floor }]) => kind !== 'dragon' && floor <= 1) &&
    ['dragon-scale', ...drops, ...treasure.map(({ item }) => item)].every((item) => item in items)
  )
}

export const tablesSchema = tablesShape.refine(
  holdsAllThatIsDealt,
  'The tables lack an enemy or an item that a floor needs.',
)
