import { fromUtf8, hashOf } from '../../base/bytes'
import { newId } from '../../base/ids'
import { nameOf } from './paths'

/** A write that is waiting for the disk. */
export interface Change {
  /** What the file should hold. `null` removes it. */
  readonly text: string | null
  /** The file is damaged, and is first copied to this name. */
  readonly keepAs?: string
  /** The same text also goes to the file's last good copy. */
  readonly keepsCopy?: boolean
  /** These files must be saved first, since they hold what this change takes away. */
  readonly after?: readonly string[]
}

const EXTENSION = /(\.[^./]+)?$/

export const lastGoodCopyOf = (file: string): string => `${file}.last-good`

/** Stands for a file's contents, by which a change that someone else has made to it is noticed. */
export const fingerprintOf = hashOf

/** Whether writing `text` loses nothing of what is there: it has been seen, or `text` continues it. */
export function canReplace(
  present: Uint8Array,
  text: string | null,
  seen: string | undefined,
): boolean {
  return fingerprintOf(present) === seen || (text?.startsWith(fromUtf8(present)) ?? false)
}

/** Where a second version of a file is kept: `code/striker.other-ID.json` for `code/striker.json`. */
export const otherCopyOf = (file: string): string => file.replace(EXTENSION, `.other-${newId()}$&`)

/** Whether `name`, in the folder of `file`, is such a second version of it. */
export const isOtherCopy = (name: string, file: string): boolean =>
  name.includes('.other-') && name.replace(/\.other-.*?(?=(\.[^.]+)?$)/, '') === nameOf(file)

export const describeOtherCopy = (path: string, copy: string): string =>
  `${path} was changed in two places at once. The other version is kept as ${nameOf(copy)}.`
