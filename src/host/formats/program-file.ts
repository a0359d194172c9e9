import { fail, ok, type Result } from '../../base/result'
import { identify } from '../../shared/hand-ins/identify'
import { describeUnwanted } from '../../shared/hand-ins/words'
import { MAX_PROGRAM_BYTES, MAX_PROGRAM_LENGTH, PROGRAM_TOO_LONG } from '../../shared/programs'
import { decodeText } from '../../base/text'

/** A program's text. A failure is sentences that say what the file is. */
export function decodeProgram(bytes: Uint8Array, name = ''): Result<string, string> {
  const kind = identify(name, bytes)
  if (kind !== 'program') return fail(describeUnwanted(kind, 'program'))
  const text = bytes.length > MAX_PROGRAM_BYTES ? undefined : decodeText(bytes)
  const fits = text !== undefined && text.length <= MAX_PROGRAM_LENGTH
  return fits ? ok(text) : fail(`It is too long: ${PROGRAM_TOO_LONG}.`)
}
