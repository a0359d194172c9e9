import { javascriptLanguage } from '@codemirror/lang-javascript'
import type { SyntaxNode } from '@lezer/common'
import type { Shape } from '../../../games/kit/teaching'
import type { Edit, Span } from '../../../shared/programs'

const INDENT = '  '

export type PaletteItem =
  | { readonly kind: 'action' | 'question'; readonly text: string }
  | { readonly kind: 'shape'; readonly text: Shape }

/** An edit and where it leaves the cursor, or a tip that says why there is none. */
export type Insertion = { readonly edit: Edit; readonly cursor: number } | { readonly tip: string }

/** What a click on the palette does. Each click leaves the cursor where the next belongs. */
export function insertion(code: string, cursor: number, item: PaletteItem): Insertion {
  if (item.kind === 'question') return fillCondition(code, cursor, item.text)
  if (item.text === 'else' || item.text === 'else if') return addBranch(code, cursor, item.text)

  const { span, before, indent } = freshLine(code, cursor)
  const opening = `${before}${item.text}${item.kind === 'shape' ? ' (' : ';'}`
  const closing = item.kind === 'shape' ? `) ${emptyBlock(indent)}` : ''
  return { edit: { ...span, insert: opening + closing }, cursor: span.from + opening.length }
}

/** Moves down a line, which from a block's last line is the way out of it. */
export function nextLine(code: string, cursor: number): Insertion {
  const line = lineAt(code, cursor)
  if (line.to === code.length && !line.text.trim()) return stayAt(line.to)
  const below = line.to < code.length ? lineAt(code, line.to + 1) : undefined
  if (below && below.text.trim() !== '}') return stayAt(below.to)

  const last = below ?? line
  const after = last.to < code.length ? lineAt(code, last.to + 1) : undefined
  if (after && !after.text.trim()) return stayAt(after.to)
  const insert = `\n${last.indent}`
  return { edit: { from: last.to, to: last.to, insert }, cursor: last.to + insert.length }
}

/** Removes the cursor's line. One that opens or closes a block takes the whole shape with it. */
export function deleteLine(code: string, cursor: number): Insertion {
  const line = lineAt(code, cursor)
  const brace =
    line.text.search(/\{\s*$/) >= 0 ? line.text.lastIndexOf('{') : line.text.indexOf('}')
  const block = brace < 0 ? null : parse(code).resolveInner(line.from + brace, 1).parent
  const shape = block?.name === 'Block' ? block.parent : null
  const branch =
    shape && [block?.prevSibling, shape.prevSibling].find((node) => node?.name === 'else')
  if (shape && branch) {
    const from = branch.prevSibling?.to ?? branch.from
    return { edit: { from, to: shape.to, insert: '' }, cursor: from }
  }
  const from = lineAt(code, shape?.from ?? cursor).from
  const to = lineAt(code, shape?.to ?? cursor).to
  const span = from > 0 ? { from: from - 1, to } : { from, to: Math.min(to + 1, code.length) }
  return { edit: { ...span, insert: '' }, cursor: span.from }
}

/** An empty condition would hide its block from the parser, so it gets a stand-in of the same length. */
const parse = (code: string) =>
  javascriptLanguage.parser.parse(code.replace(/\b(if|while) \(\)/g, '$1(_)'))

const emptyBlock = (indent: string) => `{\n${indent}${INDENT}\n${indent}}`

const stayAt = (cursor: number): Insertion => ({
  edit: { from: cursor, to: cursor, insert: '' },
  cursor,
})

function lineAt(code: string, offset: number): Span & { text: string; indent: string } {
  const from = code.slice(0, offset).lastIndexOf('\n') + 1
  const end = code.indexOf('\n', offset)
  const to = end < 0 ? code.length : end
  const text = code.slice(from, to)
  return { from, to, text, indent: /^\s*/.exec(text)?.[0] ?? '' }
}

/** Where a new statement goes: on the cursor's line if that is blank, or else under it. */
function freshLine(code: string, cursor: number): { span: Span; before: string; indent: string } {
  const line = lineAt(code, cursor)
  const end = { from: line.to, to: line.to }
  if (!line.text.trim()) return { span: end, before: '', indent: line.indent }
  const opens = /\{\s*$/.test(line.text)
  const below = lineAt(code, line.to + 1)
  if (opens && line.to < code.length && !below.text.trim()) return freshLine(code, below.to)
  const indent = line.indent + (opens ? INDENT : '')
  return { span: end, before: `\n${indent}`, indent }
}

/** Fills the nearest empty condition. With none, changes the one on the cursor's line. */
function fillCondition(code: string, cursor: number, question: string): Insertion {
  const [empty] = Array.from(code.matchAll(/(?<=\b(?:if|while) ?\() *(?=\))/g)).sort(
    (a, b) => Math.abs(a.index - cursor) - Math.abs(b.index - cursor),
  )
  const line = lineAt(code, cursor)
  const filled = /(?<=\b(?:if|while) ?\().*(?=\) *\{\s*$)/.exec(line.text)
  const match = empty ?? filled
  if (!match) return { tip: 'A question goes in a `while` or an `if`. Add one of those first.' }

  const from = match.index + (empty ? 0 : line.from)
  const to = from + match[0].length
  const header = lineAt(code, from)
  const body = lineAt(code, header.to + 1)
  const next = header.to < code.length && !body.text.trim() ? body.to : header.to
  return { edit: { from, to, insert: question }, cursor: next + question.length - (to - from) }
}

function addBranch(code: string, cursor: number, shape: 'else' | 'else if'): Insertion {
  let last = ifNear(code, cursor)
  if (!last)
    return { tip: `\`${shape}\` comes after an \`if\`. Click inside one, or add one first.` }
  while (last.lastChild?.name === 'IfStatement') last = last.lastChild
  const otherwise = last.getChild('else')
  if (otherwise && shape === 'else') return { tip: 'This `if` already has its `else`.' }

  const { indent } = lineAt(code, last.from)
  const at = otherwise?.prevSibling?.to ?? last.to
  const insert = ` ${shape}${shape === 'else' ? '' : ' ()'} ${emptyBlock(indent)}`
  const inside = shape === 'else' ? insert.lastIndexOf('\n') : insert.indexOf(')')
  return { edit: { from: at, to: at, insert }, cursor: at + inside }
}

/** The `if` that the cursor is in, or has just left. */
function ifNear(code: string, cursor: number): SyntaxNode | null {
  const end = code.slice(0, lineAt(code, cursor).to).trimEnd().length
  let node: SyntaxNode | null = parse(code).resolveInner(end, -1)
  while (node && node.name !== 'IfStatement') node = node.parent
  return node
}
