import { z } from 'zod'
import type { Facts, Status } from '../games/kit/game'
import { carriedFile, inProfile } from './addresses'
import type { ExportedFile, FoundKind } from './files'

const ofRun = inProfile.extend({ run: z.string() })
const part = { from: z.int().min(0), count: z.int().min(1).max(200) }

/** The part of the contract that is about runs that have been played. */
export const historyCalls = {
  history: inProfile.extend({ game: z.string().optional(), ...part }),
  exportRun: ofRun,
  watchRun: ofRun,
  openReplay: carriedFile,
  replayTurns: z.strictObject({ replay: z.string(), ...part }),
  fileKind: carriedFile,
}

export interface HistoryReplies {
  history: HistoryPage
  exportRun: ExportedFile
  watchRun: Replay
  openReplay: Replay
  /** Turn 0 is how the game began. Only the last few replays to be opened are kept. */
  replayTurns: Moment[]
  /** The start of the file is enough. */
  fileKind: FoundKind
}

export interface PastRun {
  readonly id: string
  readonly game: string
  /** The title of its level, unless it came from a file or is a sequel. */
  readonly title: string | null
  readonly isSequel: boolean
  /** A preset's name or "Custom", for a level that goes by the settings. */
  readonly settingsName?: string
  readonly seed: string
  /** The seed made no difference to the game. */
  readonly seedless?: true
  readonly started: string
  readonly turns: number
  readonly status: Status
  /** It had help that keeps it out of the records. */
  readonly unranked: boolean
  readonly facts: Facts
  /** It was given up, or is a win whose sequel was never begun. */
  readonly canCarryOn: boolean
}

/** A game and its sequels count as one game, which ended as its first run did. The home screen counts so too. */
export interface Totals extends Readonly<Record<Status, number>> {
  readonly runs: number
  /** The turns of sequels are included. */
  readonly turns: number
  /** How many of the wins set no record. */
  readonly helped: number
  readonly sequels: number
  readonly sequelsWon: number
}

export interface HistoryPage {
  /** Newest first. */
  readonly runs: readonly PastRun[]
  /** How many there are on all pages. */
  readonly count: number
  /** By game. */
  readonly totals: Readonly<Record<string, Totals>>
}

export interface Replay {
  readonly id: string
  readonly game: string
  readonly seed: string
  /** The seed made no difference to the game. */
  readonly seedless?: true
  readonly started: string
  readonly turns: number
  readonly status: Status
  readonly aided: boolean
}

/** A game as it stood after a turn. */
export interface Moment<View = unknown, Event = unknown> {
  readonly view: View
  readonly events: readonly Event[]
}
