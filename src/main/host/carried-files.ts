import {
  FILE_HEAD_BYTES,
  FILE_KINDS,
  oversized,
  type CarriedFile,
  type FileKind,
} from '../../shared/files'
import { kindByName, kindOf } from '../formats/file-kind'
import { refuse } from './call-failure'

/** The contents of a file that a page has sent, unless it is too large or plainly of another kind. */
export function bytesOf({ name, base64 }: CarriedFile, wanted: FileKind): Buffer {
  const bytes = Buffer.from(base64, 'base64')
  const tooLarge = oversized(name, bytes.length, wanted)
  if (tooLarge) refuse('refused', tooLarge)
  const kind = kindOf(bytes.subarray(0, FILE_HEAD_BYTES))
  if ((kind ?? kindByName(name)) === wanted) return bytes
  const really = kind ? `a ${FILE_KINDS[kind].name}, ` : bytes.length === 0 ? 'empty, ' : ''
  return refuse('refused', `${name} is ${really}not a ${FILE_KINDS[wanted].name}.`)
}
