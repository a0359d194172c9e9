import { z } from 'zod'
import type { Preset, Status } from '../games/kit/game'
import type { Result } from '../games/kit/result'
import type { Problem } from '../games/kit/schemas'
import { MAX_PROGRAM_LENGTH } from './programs'
import type { CourseSummary, OpenLevel, Verdict } from './programs'

export const preferencesSchema = z.strictObject({
  keys: z
    .enum(['standard', 'lab'], { error: '"keys" must be "standard" or "lab".' })
    .default('standard'),
})
/** Settings that belong to no one game. */
export type Preferences = z.infer<typeof preferencesSchema>

const inProfile = z.strictObject({ profile: z.string() })
const inGame = inProfile.extend({ game: z.string() })
const inRun = inGame.extend({ run: z.string() })
/** `seen` is the `steps` of the page's snapshot, so that a move is never made on an old board. */
const atTurn = inRun.extend({ seen: z.int() })
/** The page's own name for a slow call, by which it can cancel it. */
const ticket = z.string().optional()
const inLevel = inGame.extend({ level: z.string() })
const code = z.string().max(MAX_PROGRAM_LENGTH)

/** Every call that a page can make, with its input. A game's own schemas check what is `unknown` here. */
export const callSchemas = {
  session: z.strictObject({}),
  dismissNotice: z.strictObject({ id: z.string() }),
  savePreferences: inProfile.extend({ preferences: preferencesSchema }),
  games: inProfile,
  settings: inGame,
  saveSettings: inGame.extend({ values: z.unknown() }),
  query: z.strictObject({
    game: z.string(),
    name: z.string(),
    input: z.unknown(),
    run: inProfile.extend({ run: z.string() }).optional(),
    ticket,
  }),
  cancelQuery: z.strictObject({ ticket: z.string() }),
  openLevelFile: inProfile.extend({ name: z.string(), base64: z.string(), ticket }),
  currentRun: inGame,
  startRun: inGame.extend({ level: z.string().optional(), seed: z.string().optional() }),
  restartRun: inRun.extend({ newDice: z.boolean().optional() }),
  startSequel: inRun,
  act: atTurn.extend({ action: z.unknown() }),
  undo: atTurn,
  quitRun: atTurn,
  courses: inProfile,
  openLevel: inLevel,
  saveDraft: inLevel.extend({ draft: z.strictObject({ code, replaced: code }) }),
  runProgram: inLevel.extend({ code, own: z.boolean(), watch: z.int().min(0).optional() }),
  stopPrograms: z.strictObject({}),
  decodeProgram: z.strictObject({ name: z.string(), base64: z.string() }),
}

export interface Replies {
  session: Session
  dismissNotice: null
  savePreferences: null
  games: GameSummary[]
  settings: GameSettings
  saveSettings: null
  query: unknown
  /** The cancelled call is answered as stale. */
  cancelQuery: null
  /** Starts a run of the level, and gives its game. */
  openLevelFile: string
  /** The unfinished run, or the one that ended last since the app opened. */
  currentRun: RunSnapshot | null
  /** Gives up the game's unfinished run, if there is one. */
  startRun: RunSnapshot
  /** The same setup from the start, and unless `newDice` the same seed. A sequel cannot be tried twice. */
  restartRun: RunSnapshot
  startSequel: RunSnapshot
  act: RunSnapshot
  undo: RunSnapshot
  quitRun: RunSnapshot
  courses: CourseSummary[]
  openLevel: OpenLevel
  saveDraft: null
  /** Only the player's `own` program earns stars. `watch` chooses the attempt that is traced. */
  runProgram: Verdict
  /** Each `runProgram` that is under way is answered as stale. */
  stopPrograms: null
  /** The text of a file that the page has picked. */
  decodeProgram: string
}

export type CallName = keyof typeof callSchemas
export type Input<Name extends CallName> = z.infer<(typeof callSchemas)[Name]>
export type Reply<Name extends CallName> = Result<Replies[Name], CallError>

export type CallError =
  | { readonly code: 'bad-request' | 'stale' | 'refused' | 'fault'; readonly message: string }
  | { readonly code: 'invalid'; readonly message: string; readonly problems: readonly Problem[] }

/** What the host tells every page without being asked. */
export type HostEvent =
  | { readonly type: 'notices'; readonly notices: readonly Notice[] }
  | { readonly type: 'preferences'; readonly profile: string; readonly preferences: Preferences }
  /** A run began or ended, or the game's settings changed. */
  | { readonly type: 'game-changed'; readonly profile: string; readonly game: string }

export interface Notice {
  readonly id: string
  readonly message: string
}

export interface Session {
  readonly version: string
  readonly dataFolder: string
  readonly profile: string
  readonly preferences: Preferences
  readonly notices: readonly Notice[]
}

export interface GameSummary {
  readonly id: string
  readonly played: number
  readonly won: number
  /** In the game's own terms. */
  readonly progress: unknown
  /** A run that is under way, or is won and has a sequel. */
  readonly unfinished: RunSnapshot | null
}

export interface GameSettings<Settings = object> {
  readonly values: Settings
  readonly defaults: Settings
  readonly presets: readonly Preset<Settings>[]
}

export interface Turn<Event = unknown> {
  readonly number: number
  readonly events: readonly Event[]
}

export interface RunSnapshot<View = unknown, Event = unknown> {
  readonly id: string
  readonly level: string | null
  readonly seed: string
  readonly turns: number
  readonly steps: number
  /** Undo or advice has been used. */
  readonly aided: boolean
  readonly status: Status
  readonly view: View
  /** The last few turns, oldest first. The reply to an action has only that turn. */
  readonly recent: readonly Turn<Event>[]
  readonly hasSequel: boolean
  /** The settings have changed since this run began. */
  readonly outdated: boolean
}
