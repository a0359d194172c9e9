import { z } from 'zod'
import { carriedFile, inGame, inProfile, ticket, windowId } from './addresses'
import { MAX_GAMES, type Batch } from './bots'
import { LANGUAGE_IDS, type LanguageId } from './languages'
import type { ListedLevel } from './packs'
import { EDIT_CAUSES, MAX_PROGRAM_LENGTH } from './programs'
import type { CourseSummary, OpenLevel, PackedTrace, ProgramVersions, Verdict } from './programs'

const language = z.enum(LANGUAGE_IDS).default('javascript')
const inLevel = inGame.extend({ level: z.string(), language })
const code = z.string().max(MAX_PROGRAM_LENGTH)
export const choiceSchema = z.strictObject({ seed: z.string(), class: z.string().optional() })

/** The workbench's part of the contract. */
export const courseCalls = {
  courses: inProfile,
  levelOfRun: inGame,
  courseLevels: z.strictObject({ game: z.string() }),
  openLevel: inLevel.extend({ own: z.boolean().default(true) }),
  loadLanguage: z.strictObject({ language }),
  markLevel: inLevel.extend({ as: z.enum(['opened', 'begun']) }),
  countHints: inLevel.extend({ hints: z.int().min(0) }),
  saveDraft: inLevel.extend({ code, base: code, cause: z.enum(EDIT_CAUSES), window: windowId }),
  saveChoice: inLevel.extend({ choice: choiceSchema }),
  programVersions: inLevel,
  runProgram: inLevel.extend({
    code,
    own: z.boolean(),
    watch: z.int().min(0).optional(),
    choice: choiceSchema.optional(),
    ticket,
  }),
  previewGame: inLevel.extend({ choice: choiceSchema }),
  playGames: inLevel.extend({
    code,
    choice: choiceSchema,
    games: z.int().min(1).max(MAX_GAMES),
    ticket: z.string(),
  }),
  stopProgram: z.strictObject({ ticket: z.string() }),
  nameProgram: z.strictObject({ owner: z.string(), level: z.string(), language }),
  decodeProgram: carriedFile,
}

export interface CourseReplies {
  courses: CourseSummary[]
  /** The level in which a bot meets what the game's present run began with. One is made if none is listed. */
  levelOfRun: string | null
  /** The built-in levels of a course, for a page that has no player. */
  courseLevels: ListedLevel[]
  /** Unless it is for the player's `own` work, their code is not read. */
  openLevel: OpenLevel
  /** It is answered once the language's engine is ready, so that a run need not wait for it. */
  loadLanguage: null
  /** The course comes back to the level that was `opened` last. One that is `begun` skips its lesson. */
  markLevel: null
  /** Notes that so many of a level's hints have been shown. */
  countHints: null
  saveDraft: null
  /** Keeps the seed and class of a course's bots. */
  saveChoice: null
  programVersions: ProgramVersions
  /** Only the player's `own` program earns stars. `watch` chooses the attempt that is traced. */
  runProgram: Verdict<PackedTrace>
  /** The view with which a bot's game begins. */
  previewGame: unknown
  playGames: Batch
  /** The call that has this ticket is answered as stale, and no other is touched. */
  stopProgram: null
  /** The name of the file to which someone's program is saved, such as `Ana-striker-5.js`. */
  nameProgram: string
  /** The text of a file that the page has picked. */
  decodeProgram: string
}

export type CourseEvent =
  /** How far the batch that a page called `ticket` has come. */
  | {
      readonly type: 'batch-progress'
      readonly ticket: string
      readonly played: number
      readonly won: number
    }
  /** A window has changed a level's code. */
  | {
      readonly type: 'draft'
      readonly profile: string
      readonly game: string
      readonly level: string
      readonly language: LanguageId
      readonly code: string
      readonly window: string | undefined
    }
