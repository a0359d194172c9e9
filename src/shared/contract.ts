import { z } from 'zod'
import type { Preset, Status } from '../games/kit/game'
import type { Result } from '../base/result'
import type { Problem } from '../base/schemas'
import { carriedFile, inGame, inProfile, inRun, ticket, windowId } from './addresses'
import { classCalls, type ClassReplies, type CommentsEvent } from './class-calls'
import { courseCalls, type CourseEvent, type CourseReplies } from './course-calls'
import { editorCalls, type EditorReplies } from './editor-calls'
import { historyCalls, type HistoryReplies } from './history-calls'
import { packCalls, type PackReplies } from './pack-calls'
import type { LevelKind } from './packs'
import { playerCalls, type Player, type PlayerReplies } from './player-calls'
import type { Preferences } from './preferences'

/** `seen` is the `steps` of the page's snapshot, so that a move is never made on an old board. */
const atTurn = inRun.extend({ seen: z.int(), window: windowId })

/** Some of the keys of a file of settings, with their new values. */
const changes = z.record(z.string(), z.unknown())

/** Every call that a page can make, with its input. A game's own schemas check what is `unknown` here. */
export const callSchemas = {
  session: z.strictObject({}),
  dismissNotice: z.strictObject({ id: z.string() }),
  savePreferences: inProfile.extend({ preferences: changes }),
  games: inProfile,
  settings: inGame,
  saveSettings: inGame.extend({ values: changes, fallback: changes.optional() }),
  query: z.strictObject({
    game: z.string(),
    name: z.string(),
    input: z.unknown(),
    run: inProfile.extend({ run: z.string() }).optional(),
    ticket,
  }),
  cancelQuery: z.strictObject({ ticket: z.string() }),
  openLevelFile: inProfile.extend({ ...carriedFile.shape, ticket }),
  currentRun: inGame,
  startRun: inGame.extend({ level: z.string().optional(), seed: z.string().optional() }),
  restartRun: inRun.extend({ newDice: z.boolean().optional() }),
  startSequel: inRun,
  act: atTurn.extend({ action: z.unknown() }),
  undo: atTurn,
  quitRun: atTurn,
  carryOn: inRun,
  ...classCalls,
  ...courseCalls,
  ...historyCalls,
  ...editorCalls,
  ...packCalls,
  ...playerCalls,
}

export interface Replies
  extends ClassReplies, CourseReplies, HistoryReplies, EditorReplies, PackReplies, PlayerReplies {
  session: Session
  dismissNotice: null
  savePreferences: null
  games: GameSummary[]
  settings: GameSettings
  /** Saves those of the `values` that are valid. A key whose value is not goes back to its `fallback`. */
  saveSettings: { readonly values: object; readonly problems: readonly Problem[] }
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
  /** Goes back to a run that was given up, or to a win whose sequel was never begun. */
  carryOn: RunSnapshot
}

export type CallName = keyof typeof callSchemas
export type Input<Name extends CallName> = z.infer<(typeof callSchemas)[Name]>
export type Reply<Name extends CallName> = Result<Replies[Name], CallError>

export type CallError =
  | { readonly code: 'bad-request' | 'stale' | 'refused' | 'fault'; readonly message: string }
  | { readonly code: 'invalid'; readonly message: string; readonly problems: readonly Problem[] }

/** What the host tells every page without being asked. */
export type HostEvent =
  | CourseEvent
  | CommentsEvent
  | { readonly type: 'notices'; readonly notices: readonly Notice[] }
  | { readonly type: 'saving'; readonly saving: Saving }
  /** The profiles have changed, or another has been chosen. */
  | { readonly type: 'session'; readonly session: Session }
  | { readonly type: 'preferences'; readonly profile: string; readonly preferences: Preferences }
  /** A user's pack was added, replaced or removed. */
  | { readonly type: 'packs-changed' }
  /** A run began or ended, or the game's settings changed. */
  | { readonly type: 'game-changed'; readonly profile: string; readonly game: string }
  /** A window has played a turn, and the run goes on. */
  | {
      readonly type: 'turn'
      readonly profile: string
      readonly game: string
      readonly window: string | undefined
    }
  | GaveUp

/** Another run has taken this one's place. `carryOn` takes that back. */
export interface GaveUp {
  readonly type: 'gave-up'
  readonly profile: string
  readonly game: string
  readonly run: string
  readonly shownTurn: number
  readonly view: unknown
}

/** Where the changes so far are: in the data folder, on this computer until it can take them, or nowhere. */
export type Saving = 'saved' | 'rescued' | 'unsaved'

export interface Notice {
  readonly id: string
  readonly message: string
  /** The work is at risk, so a button beside the notice exports the player's profile. */
  readonly offersExport?: boolean
}

export interface Session {
  readonly version: string
  readonly dataFolder: string
  /** Empty until someone says who is playing. */
  readonly profile: string
  readonly players: readonly Player[]
  readonly preferences: Preferences
  readonly notices: readonly Notice[]
  readonly saving: Saving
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
  readonly levelKind: LevelKind
  readonly seed: string
  /** Another seed could give another game. */
  readonly seedMatters: boolean
  readonly turns: number
  /** Like `turns`, without those that only set the game up. */
  readonly shownTurn: number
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
