/** Decodes a file however an editor saved it, and makes every line end `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n|\r/g, '\n')
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    return decodeDamaged(bytes)
  }
}

/** Text that is not valid Unicode was either cut short or saved as Windows' "ANSI". */
function decodeDamaged(bytes: Uint8Array): string {
  const encoding = unicodeEncodingOf(bytes)
  const lenient = new TextDecoder(encoding).decode(bytes)
  const holdsRealUnicode = encoding !== 'utf-8' || /[^\0-\x7F\uFFFD]/.test(lenient)
  return holdsRealUnicode ? lenient : new TextDecoder('windows-1252').decode(bytes)
}

/** UTF-16 shows itself by its byte-order mark, or by the zero byte of a first ASCII letter. */
export function unicodeEncodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return 'utf-8'
}
