import { omit } from 'es-toolkit'
import { z } from 'zod'
import { itemAt } from '../../base/lists'
import { fail, type Result } from '../../base/result'
import { validate } from '../../base/schemas'
import type { FileFault } from './fault'
import { offsetOf, parseJson, type SyntaxFault } from './json-syntax'
import { decodeAsSaved, lineAndColumn, mayBeGarbled } from '../../base/text'
import { migrate, versionOf, type FileFormat, type VersionedKind } from './versions'

/**
 * Reads JSON that a person may have written, with comments and trailing commas.
 * A fault gives its line and column.
 */
export function parseJsonFile<Value>(
  bytes: Uint8Array,
  { kind, schema }: FileFormat<Value>,
): Result<Value, FileFault> {
  const text = decodeAsSaved(bytes)
  const faultAt = ({ offset, message }: SyntaxFault) =>
    fail<FileFault>({ kind: 'damaged', message, ...lineAndColumn(text, offset) })
  if (text.trim() === '') return fail({ kind: 'damaged', message: 'The file is empty.' })

  const contents = parseJson(text, mayBeGarbled(bytes))
  if (!contents.ok) return faultAt(contents.error)
  const migrated = migrate(kind, contents.value)
  if (!migrated.ok) return migrated

  const checked = validate(schema, migrated.value)
  if (checked.ok) return checked
  const { path, message } = itemAt(checked.error, 0)
  return faultAt({ offset: offsetOf(text, path), message })
}

/** Reads one of the data folder's JSON files, whose schemas leave out the `format`. */
export function parseDocument<Value>(
  bytes: Uint8Array,
  { kind, schema }: FileFormat<Value>,
): Result<Value, FileFault> {
  const withoutFormat = (contents: Record<string, unknown>) => omit(contents, ['format'])
  return parseJsonFile(bytes, { kind, schema: z.preprocess(withoutFormat, schema) })
}

/** The text of a JSON file, with its kind's `format`. */
export const toText = (kind: VersionedKind, value: object): string =>
  `${JSON.stringify({ format: versionOf(kind), ...value }, null, 2)}\n`
