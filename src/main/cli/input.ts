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

/** Reads a file, or standard input for `-`, and stops as soon as it is past its limit. */
export async function readInputFile(file: string, kind: keyof typeof FILE_KINDS): Promise<Buffer> {
  const { name, megabytes } = FILE_KINDS[kind]
  const source: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file)
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of source) {
      size += chunk.length
      if (size > megabytes * MEGABYTE) throw new Error(`a ${name} may be ${megabytes} MB at most`)
      chunks.push(chunk)
    }
  } catch (error) {
    throw new InputError(`${file} cannot be read: ${causeOf(error)}.`)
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
