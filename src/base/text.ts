import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { utf8toString } from '@exodus/bytes/utf8.js'

/** What decoding gives for a byte that is not UTF-8, such as an old Windows accent. */
export const GARBLED = '\uFFFD'

export const SAVE_AS_UTF8 =
  'A character here cannot be read, because the file is not in UTF-8. Save it as UTF-8.'

const LINE_FEED = 0x0a
const RETURN = 0x0d

/** A file that was converted for Windows twice has two returns before each line feed. */
const OTHER_LINE_END = /\r\r?\n|\r/
/** A stretch of text that does not stop in the middle of a line end. */
const STRETCH = /[^]{1,65536}\r{0,2}\n?/g

/** Reads UTF-8, or UTF-16 that has a byte-order mark. */
export const decodeAsSaved = (bytes: Uint8Array): string => legacyHookDecode(bytes)

/** Like `decodeAsSaved`, and makes every line end `\n`. */
export function decodeText(bytes: Uint8Array): string {
  // Replacing millions of line ends at once takes many times the text's own memory.
  const stretches = decodeAsSaved(bytes).match(STRETCH) ?? []
  return stretches.map((stretch) => stretch.split(OTHER_LINE_END).join('\n')).join('')
}

/** In a file that is good UTF-8, `GARBLED` was saved as such, and saving again would not help. */
export function mayBeGarbled(bytes: Uint8Array): boolean {
  try {
    utf8toString(bytes)
    return false
  } catch {
    return true
  }
}

/** Both are counted from 1. The text may have any line ends. */
export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  let line = 1
  let lineStart = 0
  for (let at = 0; at < offset; at++) {
    const code = text.charCodeAt(at)
    if (code === LINE_FEED || (code === RETURN && !leadsToLineFeed(text, at))) {
      line++
      lineStart = at + 1
    }
  }
  return { line, column: offset - lineStart + 1 }
}

function leadsToLineFeed(text: string, at: number): boolean {
  const next = text.charCodeAt(at + 1)
  return next === LINE_FEED || (next === RETURN && text.charCodeAt(at + 2) === LINE_FEED)
}
