export const MEGABYTE = 1024 * 1024

/** The files that a window opens, apart from programs. */
export const FILE_KINDS = {
  level: { name: 'level file', extension: 'json', megabytes: 1 },
  pack: { name: 'pack', extension: 'turnstone-pack', megabytes: 8 },
  replay: { name: 'replay', extension: 'turnstone', megabytes: 32 },
  profile: { name: 'profile', extension: 'turnstone-profile', megabytes: 32 },
  comments: { name: 'file of comments', extension: 'turnstone-comments', megabytes: 1 },
} as const
export type FileKind = keyof typeof FILE_KINDS

/** What a file turns out to be. A `course-level` is a level for programs, which a window does not open. */
export type FoundKind =
  FileKind | 'course-level' | 'program' | 'zip' | 'folder' | 'document' | 'empty' | 'unknown'

export const isOpenable = (kind: FoundKind): kind is FileKind => Object.hasOwn(FILE_KINDS, kind)

const TO_CHECK_A_CLASS = 'To check a class’s work, open The class and drop it there.'

/** What a file is that a window does not open, and what to do with it. */
export function adviceOn(name: string, kind: Exclude<FoundKind, FileKind>): string {
  return {
    'course-level': `${name} is a level for programs. Open it with Edit a file, in the Level editor, or give it to the command: turnstone run PROGRAM --level FILE.`,
    program: `${name} is a program. To edit it, open its level and choose Open in the editor.`,
    zip: `${name} is a zip. ${TO_CHECK_A_CLASS}`,
    folder: `${name} is a folder. ${TO_CHECK_A_CLASS}`,
    document: `${name} is a document. ${TO_CHECK_A_CLASS}`,
    empty: `${name} is empty. Save or export it again.`,
    unknown: `${name} is not a pack, a room, a replay or a profile.`,
  }[kind]
}

const maxBytes = (kind: FileKind): number => FILE_KINDS[kind].megabytes * MEGABYTE

export const MAX_FILE_BYTES = Math.max(maxBytes('replay'), maxBytes('profile'))

/** What to say of a file that is past its limit. */
export function oversized(name: string, size: number, kind: FileKind): string | undefined {
  const limit = FILE_KINDS[kind]
  return size > maxBytes(kind)
    ? `${name} cannot be read: a ${limit.name} may be ${limit.megabytes} MB at most.`
    : undefined
}

/** Enough of a file to tell its kind. */
export const FILE_HEAD_BYTES = 4096

/** A file crosses the bridge as its name and bytes, never as a path. */
export interface CarriedFile {
  readonly name: string
  readonly base64: string
}

export interface ExportedFile extends CarriedFile {
  /** A sentence for each part of it that is damaged or missing. */
  readonly warnings: readonly string[]
}
