import { z } from 'zod'
import { CLASSES, ENEMIES, ITEMS, rowsOf } from '../ids'
import { amount, chance, common, endless, statsShape as stats, type Tables } from './schema'

// A Classic run stores its tables in the short form of the first release, in which the skills and
// the moves were fixed and only their numbers were given. `spellOut` makes rows of them.

const MOVES = [
  ...['attack', 'heal', 'breath', 'venom', 'wind-up'],
  ...['smash', 'drain', 'brace', 'chant', 'chill'],
] as const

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
  items: common.items,
  treasure: endless.treasure,
  shares: endless.shares,
  layout: common.layout,
  rooms: endless.rooms,
  fight: z.strictObject({
    leastShare: chance.positive(),
    critical: amount,
    escapeChance: chance,
    skillEvery: amount,
    fireball: amount,
    guard: chance,
  }),
  heal: common.heal,
  rage: z.strictObject({ at: chance, attack: amount }),
  moves: z.strictObject({
    breath: z.strictObject({ attack: amount, defence: amount, leastShare: chance }),
    venom: z.strictObject({ share: amount, turns: amount }),
    smash: amount,
    brace: chance,
    chant: amount,
    chill: amount,
  }),
  level: common.level,
  depth: endless.depth,
})

export type ClassicTables = z.infer<typeof tablesShape>

/** Every floor ends with the dragon and its scale, and needs another enemy for its guardrooms. */
function holdsAllThatIsDealt({ enemies, items, treasure }: ClassicTables): boolean {
  const drops = rowsOf(enemies).flatMap(([, { drop }]) => drop ?? [])
  return (
    'dragon' in enemies &&
    rowsOf(enemies).some(([kind, { floor }]) => kind !== 'dragon' && floor <= 1) &&
    ['dragon-scale', ...drops, ...treasure.map(({ item }) => item)].every((item) => item in items)
  )
}

export const classicTablesSchema = tablesShape.refine(
  holdsAllThatIsDealt,
  'The tables lack an enemy or an item that a floor needs.',
)

/** Gives the tables in the form that the rules read. */
export function spellOut(stored: ClassicTables): Tables {
  const { classes, items, layout, heal, level, rage, treasure, shares, rooms, depth } = stored
  const { leastShare, critical, escapeChance, guard } = stored.fight
  const plain = { resource: null, traits: [] }
  const enemies = rowsOf(stored.enemies).map(([kind, { enrages, ...row }]) => [
    kind,
    { ...row, phases: enrages ? [rage] : [] },
  ])
  return {
    ...{ items, layout, heal, level },
    classes: {
      warrior: { ...classes.warrior, ...plain, skills: ['bash'] },
      mage: { ...classes.mage, ...plain, skills: ['fireball'] },
      rogue: { ...classes.rogue, ...plain, skills: ['vanish'] },
    },
    skills: skillsOf(stored),
    enemies: Object.fromEntries(enemies) as Tables['enemies'],
    moves: movesOf(stored),
    perks: {},
    dilemmas: {},
    floors: { treasure, shares, rooms, depth },
    fight: {
      leastShare,
      critical,
      escapeChance,
      guard,
      fleeFromBosses: true,
      changeGear: true,
      patience: null,
    },
  }
}

function skillsOf({ fight: { skillEvery, fireball } }: ClassicTables): Tables['skills'] {
  const wait = skillEvery - 1
  return {
    attack: { effects: [{ do: 'hit', power: 1 }] },
    bash: {
      wait,
      effects: [
        { do: 'status', status: 'guard', amount: 1, to: 'self' },
        { do: 'hit', power: 1 },
      ],
    },
    fireball: { wait, effects: [{ do: 'hit', power: fireball }] },
    vanish: {
      wait,
      effects: [
        { do: 'status', status: 'dodge', amount: 1, to: 'self' },
        { do: 'status', status: 'critical', amount: 1, to: 'self' },
      ],
    },
  }
}

function movesOf({ moves, heal }: ClassicTables): Tables['moves'] {
  const { breath, venom, smash, brace, chant, chill } = moves
  const blow = { do: 'hit', power: 1, defence: 1 } as const
  return {
    attack: { kind: 'attack', effects: [blow] },
    heal: { kind: 'heal', effects: [{ do: 'heal', amount: heal.amount, to: 'self' }] },
    breath: {
      kind: 'heavy',
      effects: [
        { ...blow, power: breath.attack, defence: breath.defence, least: breath.leastShare },
      ],
    },
    venom: {
      kind: 'hex',
      effects: [
        blow,
        { do: 'status', status: 'poison', power: venom.share, turns: venom.turns, to: 'foe' },
      ],
    },
    'wind-up': { kind: 'windup', effects: [] },
    smash: { kind: 'heavy', effects: [{ ...blow, power: smash }] },
    drain: { kind: 'attack', effects: [blow, { do: 'heal', power: 1, of: 'damage', to: 'self' }] },
    brace: { kind: 'shield', takes: brace, effects: [] },
    chant: { kind: 'empower', effects: [{ do: 'grow', share: chant }] },
    chill: { kind: 'attack', effects: [{ do: 'hit', power: chill }] },
  }
}
