const utf16 = (text) => Buffer.from(text, 'utf16le')

/** The ways in which editors save text. */
export const ENCODINGS = {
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
