export const MEGABYTE = 1024 * 1024

/** The files that a window opens, apart from programs. */
export const FILE_KINDS = {
  level: { name: 'level file', extension: 'json', megabytes: 1 },
  replay: { name: 'replay', extension: 'turnstone', megabytes: 32 },
  profile: { name: 'profile', extension: 'turnstone-profile', megabytes: 32 },
} as const
export type FileKind = keyof typeof FILE_KINDS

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
