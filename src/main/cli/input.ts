import { createReadStream } from 'node:fs'
import { TextDecoder } from 'node:util'
import { unicodeEncodingOf } from '../formats/text'
import { causeOf } from '../system-error'
import { InputError } from './output'

const MEGABYTE = 1024 * 1024

const FILE_KINDS = {
  level: { name: 'level file', megabytes: 1 },
  run: { name: 'run file', megabytes: 32 },
} as const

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

/** Reads a file, or standard input for `-`, and stops as soon as it is past `limit` bytes. */
export async function readUpTo(file: string, limit: number): Promise<Buffer> {
  const source: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file)
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of source) {
    chunks.push(chunk)
    size += chunk.length
    if (size > limit) break
  }
  return Buffer.concat(chunks)
}

/** The lines of standard input as they arrive, trimmed. Ending the loop lets go of the terminal. */
export async function* inputLines(): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined
  let unfinished = ''
  let afterReturn = false
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    // PowerShell writes a redirected file of keys in UTF-16.
    decoder ??= new TextDecoder(unicodeEncodingOf(chunk))
    const text = decoder.decode(chunk, { stream: true })
    // A \r\n may be split between two chunks.
    const fresh = afterReturn ? text.replace(/^\n/, '') : text
    afterReturn = text.endsWith('\r')
    const lines = (unfinished + fresh).split(/\r*\n|\r/)
    unfinished = lines.pop() ?? ''
    yield* lines.map((line) => line.trim())
  }
  if (unfinished.trim() !== '') yield unfinished.trim()
}
