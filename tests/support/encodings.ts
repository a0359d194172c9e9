const utf16 = (text) => Buffer.from(text, 'utf16le')

/** The ways of saving text that read the same as plain UTF-8. */
export const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  'UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
  'Windows line ends': (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'old Mac line ends': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'no last line end': (text) => Buffer.from(text.trimEnd()),
}

/** Those in which "é" cannot be read, so that the user is asked to save the file as UTF-8. */
export const UNREAD_ENCODINGS = {
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'UTF-16 without a mark': utf16,
  'UTF-32': (text) =>
    Buffer.from(Uint32Array.from(`\uFEFF${text}`, (each) => each.codePointAt(0)).buffer),
}
