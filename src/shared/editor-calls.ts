import { z } from 'zod'
import type { Proof } from '../games/kit/editing'
import { carriedFile, inProfile, ticket } from './addresses'
import type { Draft, DraftLevel, DraftPack } from './drafts'
import type { ExportedFile } from './files'
import { MAX_PACK_LEVELS } from './packs'
import { MAX_PROGRAM_LENGTH } from './programs'

const code = z.string().max(MAX_PROGRAM_LENGTH).optional()
const programs = { starter: code, solution: code }

const level: z.ZodType<DraftLevel> = z.looseObject({
  id: z.string(),
  game: z.string(),
  title: z.string(),
  ...programs,
  python: z.looseObject(programs).optional(),
})

export const draftPackSchema: z.ZodType<DraftPack> = z.looseObject({
  id: z.string(),
  title: z.string(),
  levels: z.array(level).max(MAX_PACK_LEVELS),
})

const inDraft = inProfile.extend({ name: z.string().regex(/^\w[\w.-]{0,99}$/) })

/** The level editor's part of the contract. */
export const editorCalls = {
  packDrafts: inProfile,
  savePackDraft: inDraft.extend({ pack: draftPackSchema, base: z.string(), revision: z.string() }),
  deletePackDraft: inDraft,
  readLevels: carriedFile,
  sketchLevel: z.strictObject({ level }),
  proveLevel: z.strictObject({ level, ticket }),
  tryLevel: inProfile.extend({ level }),
  exportPack: z.strictObject({ pack: draftPackSchema, withSolutions: z.boolean() }),
}

export interface EditorReplies {
  /** The oldest comes first. */
  packDrafts: Draft[]
  /** If `base` is not the stored revision, another window wrote that, and it is kept as a draft of its own. */
  savePackDraft: null
  deletePackDraft: null
  /** What a pack's file or a level's file holds. */
  readLevels: { readonly pack: DraftPack } | { readonly level: DraftLevel }
  sketchLevel: unknown
  /** `cancelQuery` withdraws it. */
  proveLevel: Proof
  /** Gives an id by which the workbench can open the level, until another is tried. */
  tryLevel: string
  exportPack: ExportedFile
}
