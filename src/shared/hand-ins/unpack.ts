import type { FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js'
import CRC32 from 'crc-32'
import { Inflate } from 'fflate/browser'
import { fail, ok, type Result } from '../../base/result'
import { PROBLEMS } from './words'

// zip.js can unpack too, but its streams take over a millisecond for each entry, however small.

const METHODS = { stored: 0, deflated: 8 } as const
/** The header before an entry's data, and the places in it that give the lengths of its last two parts. */
const LOCAL_HEADER = { bytes: 30, nameLength: 26, extraLength: 28 } as const
/** A packed byte stands for 1,032 at most, so a bomb is caught within 4 MB of its stated size. */
const CHUNK_BYTES = 4096

/** An entry's contents, if they match its size and checksum. `onExcess` hears of bytes past that size. */
export function unpack(
  zip: Uint8Array,
  entry: FileEntry,
  onExcess: (bytes: number) => void,
): Result<Uint8Array, string> {
  const { compressionMethod: method, uncompressedSize: size } = entry
  if (method !== METHODS.stored && method !== METHODS.deflated) return fail(PROBLEMS.unknownPacking)
  let unpacked: Unpacked
  try {
    const data = dataOf(zip, entry)
    unpacked =
      method === METHODS.stored ? { bytes: data, length: data.length } : inflate(data, size)
  } catch {
    return fail(PROBLEMS.damagedEntry)
  }
  const { bytes, length } = unpacked
  if (length > size) {
    onExcess(length - size)
    return fail(PROBLEMS.wrongSize)
  }
  const isWhole = length === size && CRC32.buf(bytes) >>> 0 === entry.crc32
  return isWhole ? ok(bytes) : fail(PROBLEMS.damagedEntry)
}

interface Unpacked {
  readonly bytes: Uint8Array
  /** How much there was, which is more than `bytes` holds if the zip lied. */
  readonly length: number
}

function dataOf(zip: Uint8Array, { offset, compressedSize }: FileEntry): Uint8Array {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length)
  const read = (place: number) => view.getUint16(offset + place, true)
  const start =
    offset + LOCAL_HEADER.bytes + read(LOCAL_HEADER.nameLength) + read(LOCAL_HEADER.extraLength)
  return zip.subarray(start, start + compressedSize)
}

function inflate(data: Uint8Array, size: number): Unpacked {
  const bytes = new Uint8Array(size)
  let length = 0
  const inflater = new Inflate((chunk) => {
    if (length + chunk.length <= size) bytes.set(chunk, length)
    length += chunk.length
  })
  for (let from = 0; from < data.length && length <= size; from += CHUNK_BYTES) {
    const to = from + CHUNK_BYTES
    inflater.push(data.subarray(from, to), to >= data.length)
  }
  return { bytes, length }
}
