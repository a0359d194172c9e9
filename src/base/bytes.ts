import { utf8fromStringLoose, utf8toStringLoose } from '@exodus/bytes/utf8.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'

export { fromBase64, toBase64 } from '@exodus/bytes/base64.js'

export const toUtf8 = (text: string): Uint8Array => utf8fromStringLoose(text)

/** Exactly what is there, with any byte-order mark. Users' files are read with `decodeText`. */
export const fromUtf8 = (bytes: Uint8Array): string => utf8toStringLoose(bytes)

/** Unlike a call that spreads its arguments, this takes any number of parts. */
export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(parts.reduce((length, part) => length + part.length, 0))
  let end = 0
  for (const part of parts) {
    all.set(part, end)
    end += part.length
  }
  return all
}

export const hashOf = (contents: string | Uint8Array): string =>
  bytesToHex(sha256(typeof contents === 'string' ? toUtf8(contents) : contents))

/** Stands for some text in a file's name, the same on every launch. */
export const shortHash = (text: string, digits = 16): string => hashOf(text).slice(0, digits)
