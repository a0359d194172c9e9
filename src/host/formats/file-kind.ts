import { findCourse, findGame } from '../../games/registry'
import { FILE_KINDS, type FoundKind } from '../../shared/files'
import { isPacked } from './profile-file'
import { decodeText } from '../../base/text'

const BY_EXTENSION: readonly (readonly [FoundKind, readonly string[]])[] = [
  ['profile', [FILE_KINDS.profile.extension]],
  ['pack', [FILE_KINDS.pack.extension]],
  ['comments', [FILE_KINDS.comments.extension]],
  ['replay', [FILE_KINDS.replay.extension, 'jsonl']],
  ['level', [FILE_KINDS.level.extension, 'jsonc']],
  ['program', ['js', 'mjs', 'cjs']],
  ['zip', ['zip']],
  ['document', ['txt', 'rtf', 'doc', 'docx', 'odt', 'pages', 'pdf', 'htm', 'html']],
]

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g

/**
 * Goes by what a file begins with, so that it opens under any name. One that is too damaged to speak
 * for itself goes by its name, so that it gets the right reader's complaint.
 */
export function kindOf(name: string, head: Uint8Array): FoundKind {
  if (head.length === 0) return 'empty'
  if (isPacked(head)) return 'profile'
  const extension = name.toLowerCase().split('.').at(-1) ?? ''
  const [byName] = BY_EXTENSION.find(([, extensions]) => extensions.includes(extension)) ?? []
  return kindOfJson(decodeText(head)) ?? byName ?? 'unknown'
}

function kindOfJson(text: string): FoundKind | undefined {
  if (!text.replace(COMMENT, '').trimStart().startsWith('{')) return undefined
  if (/"files"\s*:\s*\{/.test(text)) return 'profile'
  if (/"comments"\s*:\s*\[/.test(text)) return 'comments'
  if (/"rules"\s*:\s*\d/.test(text)) return 'replay'
  if (/"levels"\s*:\s*\[/.test(text)) return 'pack'
  const [, game] = /"game"\s*:\s*"(\w+)"/.exec(text) ?? []
  if (game && findCourse(game) && !findGame(game)?.levelFormat) return 'course-level'
  return game || /"map"\s*:/.test(text) ? 'level' : undefined
}
