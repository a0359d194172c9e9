import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** What `decodeText` gives for a byte that is not UTF-8, such as an old Windows accent. */
export const GARBLED = '\uFFFD'

export const SAVE_AS_UTF8 =
  'A character here cannot be read, because the file is not in UTF-8. Save it as UTF-8.'

/** Reads UTF-8, or UTF-16 that has a byte-order mark, and makes every line end `\n`. */
export function decodeText(bytes: Uint8Array): string {
  // A file that was converted for Windows twice has two returns before each line feed.
  return legacyHookDecode(bytes).replace(/\r\r?\n|\r/g, '\n')
}

/** Both counted from 1. */
export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  const before = text.slice(0, offset)
  return { line: before.split('\n').length, column: offset - before.lastIndexOf('\n') }
}
