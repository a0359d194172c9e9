import { z } from 'zod'
import { presetMaker } from '../kit/presets'
import type { Cell } from '../kit/grid'
import { cellSchema, checkedBy, wholeNumber, type Problem } from '../../base/schemas'
import { LIMITS } from './limits'
import { BARE, CLASSIC, damageSchema, misplacements, type EnemyKind, type Room } from './room'

/** `null` leaves the cell to follow the grid's size. */
const place = cellSchema.nullable().default(null)

const CHANCE_ERROR = 'The chance to turn must be from 0 to 1/2.'

const settingsShape = z.strictObject({
  rows: wholeNumber('Rows', LIMITS.side).default(CLASSIC.side),
  columns: wholeNumber('Columns', LIMITS.side).default(CLASSIC.side),
  health: wholeNumber('Health', LIMITS.health).default(CLASSIC.health),
  bugDamage: wholeNumber('Damage', LIMITS.damage).default(CLASSIC.damage.bug),
  monsterDamage: damageSchema.default(CLASSIC.damage.monster),
  turnChance: z
    .number({ error: CHANCE_ERROR })
    .min(LIMITS.turnChance.min, CHANCE_ERROR)
    .max(LIMITS.turnChance.max, CHANCE_ERROR)
    .default(CLASSIC.bugTurnChance),
  exit: place,
  playerStart: place,
  monsterStart: place,
  bugStart: place,
})

export type Settings = z.infer<typeof settingsShape>

export const settingsSchema = settingsShape.check(checkedBy(placeProblems))

export function classicRoom(settings: Settings): Room {
  const { rows, columns, health } = settings
  const exit = settings.exit ?? [rows - 1, columns - 1]
  const centre: Cell = [Math.floor(rows / 2), Math.floor(columns / 2)]
  const turnChance = (kind: EnemyKind) => settings.turnChance * CLASSIC.restlessness[kind]
  return {
    ...BARE,
    title: CLASSIC.title,
    rows,
    columns,
    health,
    firstHeading: CLASSIC.heading,
    player: settings.playerStart ?? [0, 0],
    exit,
    enemies: [
      {
        kind: 'monster',
        at: settings.monsterStart ?? exit,
        damage: settings.monsterDamage,
        turnChance: turnChance('monster'),
      },
      {
        kind: 'bug',
        at: settings.bugStart ?? centre,
        damage: settings.bugDamage,
        turnChance: turnChance('bug'),
      },
    ],
  }
}

/** Blames only cells that were chosen, since those are what the player can put right. */
function placeProblems(settings: Settings): Problem[] {
  const blame = (key: 'exit' | 'monsterStart' | 'bugStart') => [settings[key] ? key : 'playerStart']
  const room = classicRoom(settings)
  // A monster left on the exit would repeat each of the exit's problems.
  const enemies = room.enemies.filter(({ kind }) => kind !== 'monster' || settings.monsterStart)
  return misplacements(
    { ...room, enemies },
    {
      player: ['playerStart'],
      exit: blame('exit'),
      enemy: ({ kind }) => blame(kind === 'bug' ? 'bugStart' : 'monsterStart'),
    },
  )
}

const preset = presetMaker(settingsSchema)

export const presets = [
  preset('Classic', 'The original: 5 × 5, and one touch of the monster ends it.', {}),
  preset('Gentle', 'Enemies seldom turn, and you can survive the monster.', {
    bugDamage: 1,
    monsterDamage: 4,
    turnChance: 1 / 10,
  }),
  preset('Corridor', 'Three rows, and no way round the monster but past it.', {
    rows: 3,
    columns: 12,
    bugDamage: 5,
  }),
  preset('Great hall', 'A long walk through a wide room.', { rows: 12, columns: 16 }),
  preset('Deadly', 'A tight room, restless enemies, and any touch is fatal.', {
    rows: 4,
    columns: 4,
    health: 1,
    turnChance: 1 / 2,
  }),
]
