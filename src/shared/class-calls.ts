import { z } from 'zod'
import { carriedFile, ticket } from './addresses'
import type { Batch } from './bots'
import { choiceSchema } from './course-calls'
import type { GameChoice, Verdict, WrittenProgram } from './programs'
import type { LanguageId } from './languages'

/** A teacher's part of the contract. These calls change nothing, and `stopProgram` cancels them. */
export const classCalls = {
  markHandIn: carriedFile.extend({
    game: z.string(),
    level: z.string(),
    choice: choiceSchema.optional(),
    ticket,
  }),
  markPlayer: z.strictObject({ player: z.string(), ticket }),
  markProfile: carriedFile.extend({ ticket }),
}

export interface ClassReplies {
  /** Judges a program file as `turnstone run` does. A refusal is sentences about "it". */
  markHandIn: MarkedProgram
  /** Judges the work of one of this computer's profiles. */
  markPlayer: MarkedPupil
  /** Judges the work in an exported profile, which is not imported. */
  markProfile: MarkedPupil
}

export type MarkedProgram = WrittenProgram &
  (
    | { readonly type: 'verdict'; readonly verdict: Verdict<never> }
    | { readonly type: 'batch'; readonly batch: Batch; readonly choice: GameChoice }
  )

export interface MarkedPupil {
  readonly name: string
  /** By the id of each level that was begun. */
  readonly work: Readonly<Record<string, MarkedWork>>
  /** Why some of the work could not be read. */
  readonly problems: readonly string[]
}

export interface MarkedWork {
  /** What `code` earned when it was judged just now. */
  readonly stars: number
  /** The pupil's best program for the level. It is the latest unless an earlier one does better. */
  readonly code: string
  readonly latest: string
  /** The language in which the pupil has done best. Both programs are in it. */
  readonly language: LanguageId
  /** The stars that the profile claims. If they are more, it has no code that earns them. */
  readonly recorded: number
}
