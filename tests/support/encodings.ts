const utf16 = (text) => Buffer.from(text, 'utf16le')
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (each) => each.codePointAt(0)).buffer)

/** Those that can be read as they arrive, from a pipe. */
export const STREAMED_ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  'UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
  'UTF-16 without a mark': utf16,
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'Windows line ends': (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'old Mac line ends': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'no last line end': (text) => Buffer.from(text.trimEnd()),
}

/** The ways in which editors save text. */
export const ENCODINGS = {
  ...STREAMED_ENCODINGS,
  'UTF-32 LE': (text) => utf32(`\uFEFF${text}`),
  'UTF-32 BE': (text) => utf32(`\uFEFF${text}`).swap32(),
}
