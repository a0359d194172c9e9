import { z } from 'zod'
import { CLASSES, ENEMIES, INTENTS, ITEMS, PLACES, ROOM_KINDS, rowsOf } from '../ids'
import { STATUSES } from '../statuses'
import { idSchema, moveEffectSchema, powerSchema, skillEffectSchema, themeSchema } from './effects'

export const amount = z.number().min(0).max(1e6)
export const chance = z.number().min(0).max(1)
const change = z.int().min(-1e6).max(1e6)
const count = z.int().min(0).max(99)
export const statsShape = { health: amount.positive(), attack: amount, defence: amount }
const enemy = z.enum(ENEMIES)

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

const classSchema = z.strictObject({
  ...statsShape,
  criticalChance: chance,
  ignoresDefence: z.boolean(),
  skills: z.array(idSchema).min(1).max(9),
  /** What pays for its skills. Each fight begins with `start`. */
  resource: z.strictObject({ name: idSchema, start: count, most: count }).nullable(),
  traits: z.array(powerSchema).max(9),
})

const skillSchema = z.strictObject({
  cost: count.optional(),
  /** No skill can be used for this many turns afterwards. */
  wait: z.number().optional(),
  /** It does not end the turn, and can be used once in each. */
  quick: z.boolean().optional(),
  effects: z.array(skillEffectSchema).max(9),
})
export type Skill = z.infer<typeof skillSchema>

const moveSchema = z.strictObject({
  kind: z.enum(INTENTS),
  effects: z.array(moveEffectSchema).max(9),
  /** While the move is shown, the enemy takes this share of each hit. */
  takes: chance.optional(),
  /** While the move is shown, the enemy answers an attack with this many times its own. */
  counter: amount.optional(),
  /** The enemy dies in making it. */
  last: z.boolean().optional(),
})
export type MoveRow = z.infer<typeof moveSchema>

/** An enemy makes these moves in order, over and over. */
const pattern = z.array(idSchema).min(1).max(99)

const enemySchema = z.strictObject({
  ...statsShape,
  /** The first floor on which endless floors deal it. */
  floor: amount.optional(),
  experience: amount,
  drop: z.enum(ITEMS).nullish(),
  pattern,
  /** It strikes once when the hero first enters. */
  ambushes: z.boolean().optional(),
  /** This much damage, from the start of a wind-up to its blow, breaks it. */
  poise: amount.positive().optional(),
  /** At a share of its health its attack is multiplied, and it may take up another pattern. */
  phases: z
    .array(z.strictObject({ at: chance, attack: amount, pattern: pattern.optional() }))
    .max(9)
    .optional(),
})
export type EnemyRow = z.infer<typeof enemySchema>

const perkSchema = z.strictObject({
  theme: themeSchema,
  /** Only this class is offered it. */
  class: z.enum(CLASSES).optional(),
  power: powerSchema,
})
export type Perk = z.infer<typeof perkSchema>

/** One answer to a trap or an event: all that it costs and gives. */
const bargainSchema = z.strictObject({
  health: change.optional(),
  maxHealth: change.optional(),
  attack: change.optional(),
  defence: change.optional(),
  experience: amount.optional(),
  pay: z.enum(ITEMS).optional(),
  gain: lootSchema.optional(),
  /** The hero chooses a perk. */
  perk: z.boolean().optional(),
  /** The next fight begins with these. */
  statuses: z.partialRecord(z.enum(STATUSES), count).optional(),
})
export type Bargain = z.infer<typeof bargainSchema>

const dilemmaSchema = z.strictObject({
  /** The kind of room that it is dealt to. A trap must be answered, and the others can wait. */
  room: z.enum(['trap', 'event', 'healing']),
  theme: themeSchema,
  answers: z.record(idSchema, bargainSchema),
})
export type Dilemma = z.infer<typeof dilemmaSchema>

const fights = z.array(z.array(enemy).min(1).max(2)).min(1).max(99)

const floorSchema = z.strictObject({
  place: z.enum(PLACES),
  /** Its rooms besides the start and the boss's. A larger floor repeats them. */
  rooms: z.array(z.enum(ROOM_KINDS).exclude(['start', 'boss'])).min(1),
  fights,
  elites: fights,
  boss: enemy,
  treasure: z.array(lootSchema).min(2),
  /** Enemies' health, poise and experience are multiplied by `health`, and their attack by `attack`. */
  health: amount.positive(),
  attack: amount,
  spring: amount,
})
export type WrittenFloor = z.infer<typeof floorSchema>

/** Floors that go on for ever are not written out, but made from these. */
export const endless = {
  /** What the treasure rooms of any floor deal out, two to a room. */
  treasure: z.array(lootSchema).min(2),
  /** Of the rooms besides the start and the lair, the shares that are not fights. */
  shares: z.strictObject({
    treasure: chance.max(0.3),
    trap: chance.max(0.15),
    healing: chance.max(0.15),
  }),
  rooms: z.strictObject({ trapDamage: amount, healing: amount }),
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
}
export type EndlessFloors = z.infer<z.ZodObject<typeof endless>>

/** These parts are the same in the short form that Classic stores. */
export const common = {
  items: z.partialRecord(z.enum(ITEMS), itemSchema),
  layout: z.strictObject({ extraDoorChance: chance, glintChance: chance }),
  /** When a wounded enemy may heal in place of the move that is due. */
  heal: z.strictObject({ below: chance, amount, chance, every: amount, times: amount }),
  /** Each level needs more than the last, so no reward is worth endless levels. */
  level: z.strictObject({ first: amount.min(10), growth: amount.min(1.1), ...statsShape }),
}

const tablesShape = z.strictObject({
  ...common,
  heal: common.heal.nullable(),
  classes: z.record(z.enum(CLASSES), classSchema),
  /** Every class has `attack`, and `defend` if there is one. */
  skills: z.record(idSchema, skillSchema),
  enemies: z.partialRecord(enemy, enemySchema),
  moves: z.record(idSchema, moveSchema),
  perks: z.record(idSchema, perkSchema),
  dilemmas: z.record(idSchema, dilemmaSchema),
  floors: z.array(floorSchema).min(1).max(99),
  fight: z.strictObject({
    /** A blow never does less than this share of the attack. */
    leastShare: chance.positive(),
    critical: amount,
    escapeChance: chance,
    fleeFromBosses: z.boolean(),
    /** Gear can be put on and taken off in a fight. */
    changeGear: z.boolean(),
    guard: chance,
    /** After this many moves an enemy gains might with each, so that no fight goes on for ever. */
    patience: count.nullable(),
  }),
})
export type WrittenTables = z.infer<typeof tablesShape>

/**
 * These are all the numbers and rows of a game. A run stores its own copy, so neither retuning nor
 * adding to the newest tables can change an old run.
 */
export interface Tables extends Omit<WrittenTables, 'floors'> {
  readonly floors: WrittenFloor[] | EndlessFloors
}

function holdsAllThatItNames(tables: WrittenTables): boolean {
  const { classes, floors } = tables
  const holds = (table: object, ids: readonly (string | null | undefined)[]) =>
    ids.every((id) => !id || Object.hasOwn(table, id))
  const enemies = rowsOf(tables.enemies).map(([, row]) => row)
  const dilemmas = Object.values(tables.dilemmas)
  const effects = Object.values(tables.moves).flatMap((move) => move.effects)
  const dealt = floors.flatMap(({ rooms }) => rooms)
  return (
    holds(tables.skills, ['attack', ...CLASSES.flatMap((id) => classes[id].skills)]) &&
    holds(tables.moves, [
      tables.heal && 'heal',
      ...enemies.flatMap((row) => [row, ...(row.phases ?? [])].flatMap((it) => it.pattern ?? [])),
    ]) &&
    holds(tables.enemies, [
      ...floors.flatMap((floor) => [floor.boss, ...floor.fights.flat(), ...floor.elites.flat()]),
      ...effects.map((effect) => (effect.do === 'summon' ? effect.enemy : null)),
    ]) &&
    holds(tables.items, [
      ...enemies.map(({ drop }) => drop),
      ...floors.flatMap(({ treasure }) => treasure.map(({ item }) => item)),
      ...dilemmas.flatMap(({ answers }) =>
        Object.values(answers).flatMap((it) => [it.pay, it.gain?.item]),
      ),
    ]) &&
    (['trap', 'event'] as const).every(
      (kind) => !dealt.includes(kind) || dilemmas.some(({ room }) => room === kind),
    )
  )
}

export const writtenTablesSchema = tablesShape.refine(
  holdsAllThatItNames,
  'The tables lack a row that another row names.',
)
