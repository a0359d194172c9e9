import { z } from 'zod'
import { carriedFile, inGame, inProfile } from './addresses'
import { MAX_GAMES, type Batch } from './bots'
import { MAX_PROGRAM_LENGTH } from './programs'
import type { CourseSummary, OpenLevel, PackedTrace, Verdict } from './programs'

const inLevel = inGame.extend({ level: z.string() })
const code = z.string().max(MAX_PROGRAM_LENGTH)
const deal = z.strictObject({ seed: z.string(), class: z.string().optional() })

/** The workbench's part of the contract. */
export const courseCalls = {
  courses: inProfile,
  openLevel: inLevel,
  saveDraft: inLevel.extend({ draft: z.strictObject({ code, replaced: code }) }),
  runProgram: inLevel.extend({
    code,
    own: z.boolean(),
    watch: z.int().min(0).optional(),
    deal: deal.optional(),
  }),
  previewGame: inLevel.extend({ deal }),
  playGames: inLevel.extend({
    code,
    deal,
    games: z.int().min(1).max(MAX_GAMES),
    ticket: z.string(),
  }),
  stopPrograms: z.strictObject({}),
  decodeProgram: carriedFile,
}

export interface CourseReplies {
  courses: CourseSummary[]
  openLevel: OpenLevel
  saveDraft: null
  /** Only the player's `own` program earns stars. `watch` chooses the attempt that is traced. */
  runProgram: Verdict<PackedTrace>
  /** The view with which a bot's game begins. */
  previewGame: unknown
  playGames: Batch
  /** Each `runProgram` and `playGames` that is under way is answered as stale. */
  stopPrograms: null
  /** The text of a file that the page has picked. */
  decodeProgram: string
}

/** How far the batch that a page called `ticket` has come. */
export interface CourseEvent {
  readonly type: 'batch-progress'
  readonly ticket: string
  readonly played: number
  readonly won: number
}
