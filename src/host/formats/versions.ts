import { omit } from 'es-toolkit'
import type { ZodType } from 'zod'
import { fail, ok, type Result } from '../../base/result'
import { isRecord, newerFault, type FileFault } from './fault'

type Contents = Record<string, unknown>

/**
 * Every kind of file, with the steps that bring an old one up to date. The first step makes format 1
 * into format 2, and so on, so adding a step raises the kind's version. A step may be given anything.
 */
const MIGRATIONS = {
  // Format 1 also held `layout`, a guess at the keyboard that the player never chose.
  preferences: [(contents) => omit(contents, ['layout'])],
  settings: [],
  notebook: [],
  programVersions: [],
  history: [],
  playerCard: [],
  windowPlaces: [],
  run: [],
  level: [],
  pack: [],
  addedPack: [],
  packDraft: [],
  profile: [],
  rescue: [],
  class: [],
  classFiles: [],
  comments: [],
} satisfies Record<string, ((contents: Contents) => Contents)[]>

export type VersionedKind = keyof typeof MIGRATIONS

/** A kind of JSON file, and what its newest version holds. */
export interface FileFormat<Value> {
  readonly kind: VersionedKind
  readonly schema: ZodType<Value>
}

/** The `format` that a file of this kind is written with. */
export const versionOf = (kind: VersionedKind): number => MIGRATIONS[kind].length + 1

/** Checks the `format` that every file carries, and gives the contents as the newest version has them. */
export function migrate(kind: VersionedKind, contents: unknown): Result<Contents, FileFault> {
  const newest = versionOf(kind)
  const format = isRecord(contents) ? contents.format : undefined
  if (typeof format === 'number' && format > newest) return fail(newerFault(`format ${format}`))
  if (isRecord(contents) && typeof format === 'number' && Number.isInteger(format) && format >= 1) {
    const migrated = MIGRATIONS[kind]
      .slice(format - 1)
      .reduce<Contents>((old, step) => step(old), contents)
    return ok({ ...migrated, format: newest })
  }
  const message =
    typeof format === 'string' && /^\d$/.test(format)
      ? `Numbers have no quotes: write "format": ${format}.`
      : `It must be a JSON object with "format": ${newest}.`
  return fail({ kind: 'damaged', message })
}
