import { FILE_KINDS, type FileKind } from '../../shared/files'
import { isPacked } from './profile-file'
import { decodeText } from './text'

/** Goes by what a file begins with, so that it opens under any name. */
export function kindOf(head: Uint8Array): FileKind | undefined {
  const text = decodeText(head)
  if (isPacked(head) || /"files"\s*:\s*\{/.test(text)) return 'profile'
  if (/"rules"\s*:\s*\d/.test(text)) return 'replay'
  return /"map"\s*:/.test(text) ? 'level' : undefined
}

/** For a file too damaged to speak for itself, so that it gets the right reader's complaint. */
export function kindByName(name: string): FileKind {
  const extension = name.toLowerCase().split('.').at(-1)
  if (extension === FILE_KINDS.profile.extension) return 'profile'
  return extension === FILE_KINDS.replay.extension || extension === 'jsonl' ? 'replay' : 'level'
}
