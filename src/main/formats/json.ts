import { isUtf8 } from 'node:buffer'
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  stripComments,
  type Node,
  type ParseError,
} from 'jsonc-parser'
import type { ZodType } from 'zod'
import { itemAt } from '../../games/kit/lists'
import { fail, ok, type Result } from '../../games/kit/result'
import { validate, type Problem } from '../../games/kit/schemas'
import { formatFault, type FileFault } from './fault'
import { decodeText, GARBLED, lineAndColumn, SAVE_AS_UTF8 } from './text'

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'A key in straight double quotes should come here.',
  ValueExpected: 'A value should come here.',
  ColonExpected: 'A colon should come here.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'Nothing should follow the closing }.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  InvalidSymbol: 'This is not JSON. Keys and text go in straight double quotes.',
}

/**
 * Reads JSON that a person may have written: with comments and trailing commas.
 * A fault gives its line and column.
 */
export function parseJsonFile<Value>(
  bytes: Uint8Array,
  format: number,
  schema: ZodType<Value>,
): Result<Value, FileFault> {
  const text = decodeText(bytes)
  const faultAt = (offset: number, message: string) =>
    fail<FileFault>({ kind: 'damaged', message, ...lineAndColumn(text, offset) })
  if (text.trim() === '') return fail({ kind: 'damaged', message: 'The file is empty.' })

  // A comment is never shown, so it may be garbled.
  const garbled = isUtf8(bytes) ? -1 : stripComments(text, ' ').indexOf(GARBLED)
  if (garbled >= 0) return faultAt(garbled, SAVE_AS_UTF8)
  if (text.slice(0, 2).includes('\0')) return faultAt(0, SAVE_AS_UTF8)

  const tree = parseSyntax(text)
  if (!tree.ok) return faultAt(tree.error.offset, tree.error.message)

  const contents: unknown = getNodeValue(tree.value)
  const wrongFormat = formatFault(contents, format)
  if (wrongFormat) return fail(wrongFormat)

  const checked = validate(schema, contents)
  if (checked.ok) return checked
  const { path, message } = itemAt(checked.error, 0)
  return faultAt(nearestNode(tree.value, path).offset, message)
}

function parseSyntax(text: string): Result<Node, { offset: number; message: string }> {
  try {
    const errors: ParseError[] = []
    const tree = parseTree(text, errors, { allowTrailingComma: true })
    const [error] = errors
    if (error || !tree) {
      const known = error && SYNTAX_ERRORS[printParseErrorCode(error.error)]
      return fail({ offset: error?.offset ?? 0, message: known ?? 'This is not valid JSON.' })
    }
    const key = repeatedKey(tree)
    return key
      ? fail({ offset: key.offset, message: `${JSON.stringify(key.value)} is given twice.` })
      : ok(tree)
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    return fail({ offset: 0, message: 'Its brackets are nested too deeply.' })
  }
}

/** JSON would silently take the later of the two. */
function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>()
  for (const child of children) {
    const key = type === 'object' ? child.children?.[0] : undefined
    if (key && seen.has(key.value)) return key
    seen.add(key?.value)
    const inner = repeatedKey(child)
    if (inner) return inner
  }
  return undefined
}

/** A missing key has no place of its own, so it takes its parent's. */
function nearestNode(tree: Node, path: Problem['path']): Node {
  return findNodeAtLocation(tree, [...path]) ?? nearestNode(tree, path.slice(0, -1))
}
