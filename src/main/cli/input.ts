import { TextDecoder } from 'node:util'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { MEGABYTE, FILE_KINDS as WINDOW_KINDS } from '../../shared/files'
import { readUpTo } from '../read-up-to'
import { causeOf } from '../../base/system-error'
import { InputError } from './output'

/** The command reads saves and recordings as well as replays, and has one name for them all. */
const FILE_KINDS = {
  level: WINDOW_KINDS.level,
  pack: WINDOW_KINDS.pack,
  run: { ...WINDOW_KINDS.replay, name: 'run file' },
}

export async function readInputFile(file: string, kind: keyof typeof FILE_KINDS): Promise<Buffer> {
  const { name, megabytes } = FILE_KINDS[kind]
  try {
    const bytes = await readUpTo(file, megabytes * MEGABYTE)
    if (bytes.length <= megabytes * MEGABYTE) return bytes
    throw new Error(`a ${name} may be ${megabytes} MB at most`)
  } catch (error) {
    throw new InputError(`${file} cannot be read: ${causeOf(error)}.`)
  }
}

/** No answer is nearly so long, so the rest of a line that never ends need not be kept. */
const MAX_LINE_LENGTH = 10_000

/** The lines of standard input as they arrive, trimmed. Ending the loop lets go of the terminal. */
export async function* inputLines(): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined
  let unfinished = ''
  let afterReturn = false
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    // PowerShell writes a redirected file of keys in UTF-16, with a byte-order mark.
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8')
    const text = decoder.decode(chunk, { stream: true })
    // A \r\n may be split between two chunks.
    const fresh = afterReturn ? text.replace(/^\n/, '') : text
    afterReturn = text.endsWith('\r')
    const lines = (unfinished + fresh).split(/\r\r?\n|\r|\n/)
    unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH)
    yield* lines.map((line) => line.trim())
  }
  if (unfinished.trim() !== '') yield unfinished.trim()
}
