import {
  adviceOn,
  FILE_HEAD_BYTES,
  FILE_KINDS,
  isOpenable,
  oversized,
  type CarriedFile,
  type FileKind,
} from '../../shared/files'
import { fromBase64 } from '../../base/bytes'
import { kindOf } from '../formats/file-kind'
import { refuse } from '../call-failure'

/** The contents of a file that a page has sent, unless it is too large or plainly of another kind. */
export function bytesOf({ name, base64 }: CarriedFile, wanted: FileKind): Uint8Array {
  const bytes = fromBase64(base64)
  const tooLarge = oversized(name, bytes.length, wanted)
  if (tooLarge) refuse('refused', tooLarge)
  const kind = kindOf(name, bytes.subarray(0, FILE_HEAD_BYTES))
  if (kind === wanted) return bytes
  const expected = FILE_KINDS[wanted].name
  if (isOpenable(kind))
    refuse('refused', `${name} is a ${FILE_KINDS[kind].name}, not a ${expected}.`)
  if (kind === 'empty') refuse('refused', `${name} is empty, not a ${expected}.`)
  const isStray = kind === 'document' || kind === 'unknown'
  return refuse('refused', isStray ? `${name} is not a ${expected}.` : adviceOn(name, kind))
}
