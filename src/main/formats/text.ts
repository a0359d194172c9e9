/** Decodes a file however an editor saved it, and makes every line end `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n|\r/g, '\n')
}

function decode(bytes: Uint8Array): string {
  const utf32 = decodeUtf32(bytes)
  if (utf32 !== undefined) return utf32
  try {
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    return decodeDamaged(bytes)
  }
}

/** `TextDecoder` lacks this one. It shows itself by its byte-order mark. */
function decodeUtf32({ buffer, byteOffset, length }: Uint8Array): string | undefined {
  const view = new DataView(buffer, byteOffset, length)
  const isLittle = [true, false].find((each) => length >= 4 && view.getUint32(0, each) === 0xfeff)
  if (isLittle === undefined) return undefined
  return Array.from({ length: length >> 2 }, (_, index) => view.getUint32(4 * index, isLittle))
    .map((point) => (point > 0x10ffff ? '\uFFFD' : String.fromCodePoint(point)))
    .join('')
}

/** Text that is not valid Unicode was either cut short or saved as Windows' "ANSI". */
function decodeDamaged(bytes: Uint8Array): string {
  const encoding = unicodeEncodingOf(bytes)
  const lenient = new TextDecoder(encoding).decode(bytes)
  const count = (pattern: RegExp) => lenient.match(pattern)?.length ?? 0
  // A few ANSI characters in a row can pass for one of UTF-8, so the majority decides.
  if (encoding !== 'utf-8' || count(/[^\0-\x7F\uFFFD]/g) >= count(/\uFFFD/g)) return lenient
  // Unless it streams, Node takes a short cut through Latin-1, which has no curly quotes or euro.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true })
}

/** UTF-16 shows itself by its byte-order mark, or by the zero byte of a first ASCII letter. */
export function unicodeEncodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return 'utf-8'
}

/** Both counted from 1. */
export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  const before = text.slice(0, offset)
  return { line: before.split('\n').length, column: offset - before.lastIndexOf('\n') }
}
