import { zipSync } from 'fflate/browser'
import { z } from 'zod'
import { toBase64, toUtf8 } from '../../base/bytes'
import type { Result } from '../../base/result'
import { commentSchema } from '../../shared/class/comment-schemas'
import { dayOf } from '../../shared/class/marks'
import { FILE_KINDS, type CarriedFile } from '../../shared/files'
import type { FileFault } from '../formats/fault'
import { parseJsonFile, toText } from '../formats/json'
import { fileStem } from '../saves/file-names'

const fileSchema = z.object({ pupil: z.string(), comments: z.array(commentSchema) })
export type CommentsFile = z.infer<typeof fileSchema>

export const readComments = (bytes: Uint8Array): Result<CommentsFile, FileFault> =>
  parseJsonFile(bytes, { kind: 'comments', schema: fileSchema })

/** Each pupil gets a file of their own, so that none reads another's. `label` tells namesakes apart. */
export function packComments(pupils: readonly (CommentsFile & { label: string })[]): CarriedFile {
  const day = dayOf(new Date().toISOString())
  const files = new Map<string, Uint8Array>()
  const taken = new Set<string>()
  for (const { label, ...file } of pupils) {
    let stem = fileStem(label)
    // On Windows and a Mac, names that differ only in their capitals are one file.
    for (let n = 2; taken.has(stem.toLowerCase()); n++) stem = `${fileStem(label)}-${n}`
    taken.add(stem.toLowerCase())
    files.set(`${stem}-${day}.${FILE_KINDS.comments.extension}`, toUtf8(toText('comments', file)))
  }
  const [only] = files
  const [name, bytes] =
    only && files.size === 1 ? only : [`comments-${day}.zip`, zipSync(Object.fromEntries(files))]
  return { name, base64: toBase64(bytes) }
}
