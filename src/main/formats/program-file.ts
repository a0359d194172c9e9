import { isUtf8 } from 'node:buffer'
import { fail, ok, type Result } from '../../games/kit/result'
import { MAX_PROGRAM_BYTES, MAX_PROGRAM_LENGTH, PROGRAM_TOO_LONG } from '../../shared/programs'
import { decodeText, unicodeEncodingOf } from './text'

/** A program's text, however it was saved. A failure is the second half of a sentence. */
export function decodeProgram(bytes: Uint8Array): Result<string, string> {
  const text = decodeText(fromDoubleByte(bytes) ?? bytes)
  if (text.startsWith('{\\rtf') || text.startsWith('%PDF') || /\0[^\0\s]/.test(text)) {
    return fail('it is not plain text. Save it again as a plain .js file')
  }
  const tooLong = bytes.length > MAX_PROGRAM_BYTES || text.length > MAX_PROGRAM_LENGTH
  return tooLong ? fail(PROGRAM_TOO_LONG) : ok(text)
}

/** What Windows calls ANSI in Japan, China and Taiwan. */
const DOUBLE_BYTE_ENCODINGS = ['shift_jis', 'gbk', 'big5']

/**
 * Any wrong guess at an encoding only garbles a program's strings and comments, but for one case:
 * the second byte of a character can be that of a backslash, and so swallow a closing quote.
 */
function fromDoubleByte(bytes: Uint8Array): Uint8Array | undefined {
  if (isUtf8(bytes) || unicodeEncodingOf(bytes) !== 'utf-8') return undefined
  if (!losesQuote(Buffer.from(bytes).toString('latin1'))) return undefined
  const readings = DOUBLE_BYTE_ENCODINGS.map((encoding) => new TextDecoder(encoding).decode(bytes))
  const whole = readings.find((text) => !text.includes('\uFFFD') && !losesQuote(text))
  return whole === undefined ? undefined : Buffer.from(whole)
}

const losesQuote = (text: string): boolean =>
  text.split(/[\r\n]/).some((line) => {
    const [, quote] = /[\x80-\uFFFF]\\(["'`])/.exec(line) ?? []
    return quote !== undefined && line.replace(/\\./g, '').split(quote).length % 2 === 0
  })
