import { fail, ok, type Result } from '../../base/result'
import { parseDocument } from '../formats/json'
import { describeFault } from '../formats/fault'
import type { FileFormat } from '../formats/versions'
import { lastGoodCopyOf } from './change'

/** `null` is a file that is known not to be there. A failure gives its cause. */
export type ReadFile = (path: string) => Result<Uint8Array | null, string>

export interface FoundDocument<Value> {
  /** From the file, or else from its last good copy. `undefined` when neither holds one. */
  readonly value: Value | undefined
  /** What is wrong with the file itself, with whole sentences that also say what stands in for it. */
  readonly fault?: { readonly kind: 'missing' | 'damaged'; readonly message: string }
}

/**
 * Reads a JSON file or its last good copy, and changes nothing. It fails, with a sentence, when the
 * contents cannot be known: a file could not be read, or is from a newer version.
 */
export function findDocument<Value>(
  read: ReadFile,
  path: string,
  format: FileFormat<Value>,
): Result<FoundDocument<Value>, string> {
  const file = readOne(read, path, format)
  if (!file.ok || file.value.value !== undefined) return file
  const copy = readOne(read, lastGoodCopyOf(path), format)
  if (!copy.ok) return copy

  const { value } = copy.value
  const fault = file.value.fault ?? copy.value.fault
  if (value === undefined) return ok({ value, fault })
  const cause = fault?.message ?? `${path} was missing.`
  const message = `${cause} Its last good copy is in use.`
  return ok({ value, fault: { kind: fault?.kind ?? 'missing', message } })
}

function readOne<Value>(
  read: ReadFile,
  path: string,
  format: FileFormat<Value>,
): Result<FoundDocument<Value>, string> {
  const bytes = read(path)
  if (!bytes.ok) return fail(`${path} cannot be read: ${bytes.error}.`)
  if (!bytes.value) return ok({ value: undefined })
  const parsed = parseDocument(bytes.value, format)
  if (parsed.ok) return ok({ value: parsed.value })
  const message = describeFault(path, parsed.error)
  if (parsed.error.kind === 'newer') return fail(message)
  return ok({ value: undefined, fault: { kind: 'damaged', message } })
}
