import { z, type ZodType } from 'zod'
import type { Result } from '../../base/result'
import type { FileFault } from './fault'
import { parseJsonFile } from './json'

const FORMAT = 1

/** Reads one of the data folder's JSON files. `schema` describes it without its `format`. */
export function parseDocument<Value>(
  bytes: Uint8Array,
  schema: ZodType<Value>,
): Result<Value, FileFault> {
  return parseJsonFile(bytes, FORMAT, z.preprocess(withoutFormat, schema))
}

export const toText = (value: object): string =>
  `${JSON.stringify({ format: FORMAT, ...value }, null, 2)}\n`

function withoutFormat(contents: object): object {
  return Object.fromEntries(Object.entries(contents).filter(([key]) => key !== 'format'))
}
