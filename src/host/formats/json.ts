import type { ZodType } from 'zod'
import { itemAt } from '../../base/lists'
import { fail, type Result } from '../../base/result'
import { validate } from '../../base/schemas'
import { formatFault, type FileFault } from './fault'
import { offsetOf, parseJson, type Slip } from './json-syntax'
import { decodeAsSaved, lineAndColumn, mayBeGarbled } from '../../base/text'

/**
 * Reads JSON that a person may have written, with comments and trailing commas.
 * A fault gives its line and column.
 */
export function parseJsonFile<Value>(
  bytes: Uint8Array,
  format: number,
  schema: ZodType<Value>,
): Result<Value, FileFault> {
  const text = decodeAsSaved(bytes)
  const faultAt = ({ offset, message }: Slip) =>
    fail<FileFault>({ kind: 'damaged', message, ...lineAndColumn(text, offset) })
  if (text.trim() === '') return fail({ kind: 'damaged', message: 'The file is empty.' })

  const contents = parseJson(text, mayBeGarbled(bytes))
  if (!contents.ok) return faultAt(contents.error)
  const wrongFormat = formatFault(contents.value, format)
  if (wrongFormat) return fail(wrongFormat)

  const checked = validate(schema, contents.value)
  if (checked.ok) return checked
  const { path, message } = itemAt(checked.error, 0)
  return faultAt({ offset: offsetOf(text, path), message })
}
