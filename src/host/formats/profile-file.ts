import { gzip, Inflate } from 'pako'
import { z } from 'zod'
import { fail, ok, type Result } from '../../base/result'
import { MEGABYTE } from '../../shared/files'
import { playerNameSchema } from '../../shared/player-calls'
import { joinBytes } from '../../base/bytes'
import type { FileFault } from './fault'
import { parseJsonFile, toText } from './json'

/** About 10,000 floors of the labyrinth. Reading takes up to four times this much memory. */
const MAX_UNPACKED_MB = 100
const FEED_BYTES = 8192

const NOT_A_PROFILE = 'This is not an exported profile.'

/** One folder deep at most, and with a name that Windows allows too. */
const PORTABLE_PATH =
  /^((settings|code|runs|drafts)\/)?(?!\.|(con|prn|aux|nul|com\d|lpt\d)\.)[^\\/:*?"<>|\p{Cc}]{1,120}\.jsonl?$/iu

/** Whether a file in a profile's folder travels with it. Spare and damaged copies do not. */
export const travels = (path: string): boolean => PORTABLE_PATH.test(path)

const fileSchema = z.object({
  player: z.string({ error: NOT_A_PROFILE }).pipe(playerNameSchema),
  /** When it was handed in or exported. The first release did not say. */
  saved: z.iso.datetime().optional().catch(undefined),
  files: z.record(z.string().refine(travels), z.string({ error: 'A file must be text.' }), {
    error: ({ code }) =>
      code === 'invalid_key' ? 'A profile has no file of this name.' : NOT_A_PROFILE,
  }),
})

/** A player's name, and the text of each file of their folder. */
export type ProfileFile = z.infer<typeof fileSchema>

export const isPacked = ([first, second]: Uint8Array): boolean => first === 0x1f && second === 0x8b

/** Packed, since runs repeat themselves, and gzip's checksum shows up any damage on the way. */
export const packProfile = (profile: ProfileFile): Uint8Array => gzip(toText('profile', profile))

export function unpackProfile(bytes: Uint8Array): Result<ProfileFile, FileFault> {
  const json = isPacked(bytes) ? unpack(bytes) : ok(bytes)
  return json.ok ? parseJsonFile(json.value, { kind: 'profile', schema: fileSchema }) : json
}

function unpack(bytes: Uint8Array): Result<Uint8Array, FileFault> {
  const refuse = (message: string) => fail<FileFault>({ kind: 'damaged', message })
  const inflate = new Inflate()
  const parts: Uint8Array[] = []
  let length = 0
  inflate.onData = (part) => {
    parts.push(part)
    length += part.length
  }
  // It is fed a little at a time, so that a small file cannot grow far past the limit.
  for (let at = 0; at < bytes.length && !inflate.ended; at += FEED_BYTES) {
    inflate.push(bytes.subarray(at, at + FEED_BYTES))
    if (length > MAX_UNPACKED_MB * MEGABYTE)
      return refuse(`A profile may hold ${MAX_UNPACKED_MB} MB at most, once it is unpacked.`)
  }
  return inflate.ended && !inflate.err
    ? ok(joinBytes(parts))
    : refuse('The file is cut short or damaged. Export it again.')
}
