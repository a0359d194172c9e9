import { indentAt, insertion, lineAround } from '../../../judge/advice/finding'
import type { Edit, Span } from '../../../shared/programs'
import type { Of } from '../analysis/tree'

/** A line that has code on it. */
export interface Line extends Span {
  readonly indent: string
  /** What follows the indent. */
  readonly code: string
}

export const linesOf = (text: string): Line[] =>
  Array.from(
    text.matchAll(/^([ \t]*)([^\s#].*)/gm),
    ({ 0: line, 1: indent = '', 2: code = '', index }) => {
      return { from: index, to: index + line.length, indent, code }
    },
  )

/** One step of indent, as this program has it. */
export const indentStep = (text: string): string =>
  /^(?:\t| {2,8})(?=[^\s#])/m.exec(text)?.[0] ?? '    '

/** Gives the first of some lines an indent, and shifts the others along with it. */
export function reindent(lines: readonly Line[], indent: string): Edit[] {
  const old = lines[0]?.indent.length ?? 0
  return lines.map((line) => ({
    from: line.from,
    to: line.from + Math.min(old, line.indent.length),
    insert: indent,
  }))
}

/** Puts a line above the one that an offset is on, with the same indent. */
export const lineAbove = (text: string, offset: number, code: string): Edit =>
  insertion(lineAround(text, offset).from, `${indentAt(text, offset)}${code}\n`)

export const declaringGlobal = (text: string, own: Of<'FunctionDef'>, name: string): Edit =>
  lineAbove(text, own.body[0]?.from ?? own.to, `global ${name}`)
