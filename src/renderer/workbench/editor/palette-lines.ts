import { javascriptLanguage } from '@codemirror/lang-javascript'
import type { Span } from '../../../shared/programs'

const INDENT = '  '

/** A gap that is still empty would hide its block from the parser, so it gets a stand-in of the same length. */
export const parse = (code: string) =>
  javascriptLanguage.parser.parse(
    code
      .replace(/\b(if|while) \(\)/g, '$1(_)')
      .replace(/(<|&&|\|\|) (?=[;)])/g, '$1_')
      .replace(/\w of \)/g, ' of _)'),
  )

export const emptyBlock = (indent: string) => `{\n${indent}${INDENT}\n${indent}}`

export function lineAt(code: string, offset: number): Span & { text: string; indent: string } {
  const from = code.slice(0, offset).lastIndexOf('\n') + 1
  const end = code.indexOf('\n', offset)
  const to = end < 0 ? code.length : end
  const text = code.slice(from, to)
  return { from, to, text, indent: /^\s*/.exec(text)?.[0] ?? '' }
}

/** Where a new statement goes: on the cursor's line if that is blank, or else under it. */
export function freshLine(
  code: string,
  cursor: number,
): { span: Span; before: string; indent: string } {
  const line = lineAt(code, cursor)
  const end = { from: line.to, to: line.to }
  if (!line.text.trim()) return { span: end, before: '', indent: line.indent }
  const opens = /\{\s*$/.test(line.text)
  const below = lineAt(code, line.to + 1)
  if (opens && line.to < code.length && !below.text.trim()) return freshLine(code, below.to)
  const indent = line.indent + (opens ? INDENT : '')
  return { span: end, before: `\n${indent}`, indent }
}
