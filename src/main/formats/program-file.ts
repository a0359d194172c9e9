import { fail, ok, type Result } from '../../games/kit/result'
import { MAX_PROGRAM_BYTES, MAX_PROGRAM_LENGTH, PROGRAM_TOO_LONG } from '../../shared/programs'
import { decodeText } from './text'

/** A program's text. A failure is the second half of a sentence. */
export function decodeProgram(bytes: Uint8Array): Result<string, string> {
  const text = decodeText(bytes)
  if (text.startsWith('{\\rtf') || text.startsWith('%PDF') || /\0[^\0\s]/.test(text)) {
    return fail('it is not plain text. Save it again as a plain .js file, in UTF-8')
  }
  const tooLong = bytes.length > MAX_PROGRAM_BYTES || text.length > MAX_PROGRAM_LENGTH
  return tooLong ? fail(PROGRAM_TOO_LONG) : ok(text)
}
