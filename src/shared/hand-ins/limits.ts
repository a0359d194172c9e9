import { MEGABYTE } from '../files'

/** For all that is handed over at once. */
export const CLASS_LIMITS = {
  files: 5000,
  megabytes: 256,
  /** Folders and litter are no files, but take time to pass over. A Mac adds litter for each file. */
  zipEntries: 20_000,
  /** A platform's zip holds a pupil's zip, which may hold one more. */
  zipDepth: 3,
} as const

export const MAX_CLASS_LIST = 1000
export const LIST_TOO_LONG = 'A class list may have 1,000 names at most.'

export const MAX_CLASS_BYTES = CLASS_LIMITS.megabytes * MEGABYTE

/** Ends the reading of a class's files. Its message names the limit. */
export class PastLimit extends Error {}

const FEWER = 'Choose fewer at a time.'

/** Counts what a class's files hold, and throws `PastLimit` as soon as that is too much. */
export class Allowance {
  #files = 0
  #bytes = 0
  #zipEntries = 0

  /** A negative number gives some back. */
  countFiles(files: number): void {
    this.#files += files
    if (this.#files <= CLASS_LIMITS.files) return
    const most = CLASS_LIMITS.files.toLocaleString('en')
    throw new PastLimit(`A class may have ${most} files at most, and these are more. ${FEWER}`)
  }

  countBytes(bytes: number, path: string): void {
    this.#bytes += bytes
    if (this.#bytes <= MAX_CLASS_BYTES) return
    throw new PastLimit(
      `A class’s files may unpack to ${CLASS_LIMITS.megabytes} MB at most, and ${path} takes them past that. Leave out videos and other large files.`,
    )
  }

  countZipEntry(): void {
    if (++this.#zipEntries <= CLASS_LIMITS.zipEntries) return
    const most = CLASS_LIMITS.zipEntries.toLocaleString('en')
    throw new PastLimit(
      `A class’s zips may list ${most} entries at most, with their folders and hidden files. ${FEWER}`,
    )
  }
}
