import { createHash } from 'node:crypto'
import { format, parse } from 'node:path'
import { z } from 'zod'
import { newId } from '../ids'

export const changeSchema = z.object({
  /** What the file should hold. `null` removes it. */
  text: z.string().nullable(),
  /** The file is damaged, and is first copied to this name. */
  keepAs: z.string().optional(),
  /** The same text also goes to the file's last good copy. */
  keepsCopy: z.boolean().optional(),
  /** These files must be saved first, since they hold what this change takes away. */
  after: z.array(z.string()).optional(),
})
/** A write that is waiting for the disk. */
export type Change = z.infer<typeof changeSchema>

export const lastGoodCopyOf = (file: string): string => `${file}.last-good`

/** Stands for a file's contents, by which a change that someone else has made to it is noticed. */
export const fingerprintOf = (contents: string | Uint8Array): string =>
  createHash('sha256').update(contents).digest('base64')

/** Whether writing `text` loses nothing of what is there: it has been seen, or `text` continues it. */
export function canReplace(
  present: Buffer,
  text: string | null,
  seen: string | undefined,
): boolean {
  return fingerprintOf(present) === seen || (text?.startsWith(present.toString()) ?? false)
}

/** Where a second version of a file is kept: `code/striker.other-ID.json` for `code/striker.json`. */
export function otherCopyOf(file: string): string {
  const { dir, name, ext } = parse(file)
  return format({ dir, name: `${name}.other-${newId()}`, ext })
}

/** Whether `name`, in the folder of `file`, is such a second version of it. */
export function isOtherCopy(name: string, file: string): boolean {
  const { name: stem, ext } = parse(file)
  return name.startsWith(`${stem}.other-`) && name.endsWith(ext)
}

export const describeOtherCopy = (path: string, copy: string): string =>
  `${path} was changed in two places at once. The other version is kept as ${parse(copy).base}.`
