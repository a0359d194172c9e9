import { z } from 'zod'
import { carriedFile, inProfile, ticket } from './addresses'
import type { Batch } from './bots'
import { newCommentSchema } from './class/comment-schemas'
import type { Comment } from './class/comments'
import type { Mistake } from './class/mistakes'
import type { Outline } from './class/pupils'
import { choiceSchema } from './course-calls'
import type { ExportedFile } from './files'
import { LANGUAGE_IDS, type LanguageId } from './languages'
import type { ListedLevel } from './packs'
import type { GameChoice, Verdict, Version, WrittenProgram } from './programs'

/** One of this computer's players, or one of the class's files. */
const pupil = z.strictObject({ from: z.enum(['computer', 'files']), id: z.string() })
export type PupilAddress = z.infer<typeof pupil>

/** Where the teacher was on the class screen. */
export const placeSchema = z.object({
  from: pupil.shape.from.optional(),
  view: z.enum(['stuck', 'marks', 'programs', 'files']).default('stuck'),
  syllabus: z.string().optional(),
  /** What loose programs are checked against. */
  level: z.string().optional(),
  choice: choiceSchema.optional(),
})
export type ClassPlace = z.infer<typeof placeSchema>

const offeredFile = z.union([
  z.strictObject({ path: z.string(), base64: z.string() }),
  z.strictObject({ path: z.string(), problem: z.string() }),
])
export type OfferedFile = z.infer<typeof offeredFile>

/** The part of the contract between a teacher and a class. `stopProgram` cancels the marking. */
export const classCalls = {
  openClass: z.strictObject({}),
  saveClassPlace: z.strictObject({ place: placeSchema }),
  addToClass: z.strictObject({ files: z.array(offeredFile) }),
  removeFromClass: z.strictObject({ file: z.string() }),
  clearClass: z.strictObject({}),
  markPupil: z.strictObject({ pupil, ticket }),
  markProgram: z.strictObject({
    file: z.string(),
    game: z.string(),
    level: z.string(),
    choice: choiceSchema.optional(),
    ticket,
  }),
  pupilVersions: z.strictObject({ pupil, level: z.string(), language: z.enum(LANGUAGE_IDS) }),
  addComment: z.strictObject({ pupil, comment: newCommentSchema }),
  removeComment: z.strictObject({ pupil, comment: z.string() }),
  exportComments: z.strictObject({}),
  handIn: inProfile,
  comments: inProfile,
  importComments: inProfile.extend({ ...carriedFile.shape, anyName: z.boolean().optional() }),
  putCommentAway: inProfile.extend({ comment: z.string(), done: z.boolean() }),
}

export interface ClassReplies {
  /** It needs nobody to be playing. */
  openClass: OpenClass
  saveClassPlace: null
  /** Keeps files, and gives those that the class did not have already. */
  addToClass: ClassFile[]
  removeFromClass: null
  /** Removes the files, and the comments on them. */
  clearClass: null
  markPupil: MarkedPupil
  /** Judges one of the class's files as `turnstone run` does. */
  markProgram: MarkedProgram
  /** The programs that a pupil has had for a level, oldest first. */
  pupilVersions: PupilVersion[]
  /** A player of this computer has it at once. Any other pupil gets it from `exportComments`. */
  addComment: PupilComment
  removeComment: null
  /** A file for each pupil who has comments, in a zip if they are several. */
  exportComments: ExportedFile
  /** The player's code, and nothing else of their profile, named after them and the day. */
  handIn: ExportedFile
  comments: readonly Comment[]
  /** Comments for another name are taken only with `anyName`. */
  importComments: { readonly pupil: string; readonly taken: boolean }
  putCommentAway: null
}

/** A player's comments have changed. */
export interface CommentsEvent {
  readonly type: 'comments'
  readonly profile: string
}

/** The levels of one table. Bots earn no stars, so there is only their code to show. */
export interface Syllabus {
  readonly id: string
  readonly game: string
  /** A pack's. A game's own levels go by the game's. */
  readonly title?: string
  readonly levels: readonly ListedLevel[]
  readonly hasStars: boolean
}

export type ClassFile = { readonly id: string; readonly path: string } & (
  | { readonly kind: 'profile'; readonly outline: Outline }
  | { readonly kind: 'program' }
  /** `problem` is sentences about "it". */
  | { readonly kind: 'unusable'; readonly problem: string }
)

export interface PupilComment extends Comment {
  /** The id of a player or of a file. */
  readonly pupil: string
}

export interface OpenClass {
  readonly files: readonly ClassFile[]
  readonly comments: readonly PupilComment[]
  readonly place: ClassPlace
  readonly syllabuses: readonly Syllabus[]
  /** Why some of the kept files could not be read. */
  readonly problems: readonly string[]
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
  /** Why some of the work could not be read or judged. */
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
  /** `null` for work from the first release, which did not count them. */
  readonly runs: number | null
  /** How many of the level's hints were shown. */
  readonly hints: number
  /** When its code was last changed or run. */
  readonly last: string | null
  /** Why the latest code fails, if none of the pupil's code passes. */
  readonly failure?: WorkFailure
}

export interface WorkFailure {
  readonly mistake: Mistake
  readonly line: number | null
  readonly message: string
}

export type PupilVersion = Pick<Version, 'code'> & {
  readonly time: string | null
  readonly wasRun: boolean
}
