import { javascriptLanguage } from '@codemirror/lang-javascript'
import type { SyntaxNode } from '@lezer/common'
import { lineAt, type Line } from '../planned-edit'

export const INDENT = '  '

/** A gap that is still empty would hide its block from the parser, so it gets a stand-in of the same length. */
export const parse = (code: string) =>
  javascriptLanguage.parser.parse(
    code
      .replace(/\b(if|while) \(\)/g, '$1(_)')
      .replace(/(<|&&|\|\|) (?=[;)])/g, '$1_')
      .replace(/\w of \)/g, ' of _)'),
  )

/** The nodes that an offset is inside, the innermost first. */
export function nodesAround(code: string, offset: number, side: -1 | 0 | 1 = 0): SyntaxNode[] {
  const nodes: SyntaxNode[] = []
  let node: SyntaxNode | null = parse(code).resolveInner(offset, side)
  for (; node; node = node.parent) nodes.push(node)
  return nodes
}

export const emptyBlock = (indent: string) => `{\n${indent}${INDENT}\n${indent}}`

/** Where in a line the `{` stands that ends it, or -1. */
export const openingBrace = ({ text }: Line): number => text.search(/\{\s*(?:\/\/.*)?$/)

/** The indent of a statement that is put just above a line. */
export const indentAbove = ({ text, indent }: Line): string =>
  indent + (text.trimStart().startsWith('}') ? INDENT : '')

/** The indent of a statement that is put just below a line. */
export const indentBelow = (line: Line): string =>
  line.indent + (openingBrace(line) >= 0 ? INDENT : '')

/** A place for a new statement, and the white space that goes on each side of it. */
interface FreshLine {
  readonly at: number
  readonly before: string
  readonly after: string
  readonly indent: string
}

/** It is the cursor's line if that is blank, above it if the cursor is at its start, or else under it. */
export function freshLine(code: string, cursor: number): FreshLine {
  const line = lineAt(code, cursor)
  if (!line.text.trim()) return { at: line.to, before: '', after: '', indent: line.indent }
  if (cursor <= line.from + line.indent.length) {
    const indent = indentAbove(line)
    return { at: line.from, before: indent, after: '\n', indent }
  }
  const below = lineAt(code, line.to + 1)
  if (openingBrace(line) >= 0 && line.to < code.length && !below.text.trim())
    return freshLine(code, below.to)
  const indent = indentBelow(line)
  return { at: line.to, before: `\n${indent}`, after: '', indent }
}
