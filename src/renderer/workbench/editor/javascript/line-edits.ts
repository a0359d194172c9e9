import type { SyntaxNode } from '@lezer/common'
import type { Span } from '../../../../shared/programs'
import { indentAbove, indentBelow, openingBrace, parse } from './palette-lines'
import { lineAt, stayAt, type PlannedEdit } from '../planned-edit'

/** Moves down a line, which from a block's last line is the way out of it. */
export function nextLine(code: string, cursor: number): PlannedEdit {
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

/**
 * Removes the cursor's line. One that opens or closes a block takes its shape with it, but of an `if`
 * with several branches only that branch goes.
 */
export function deleteLine(code: string, cursor: number): PlannedEdit {
  const block = blockOfLine(code, cursor)
  const branch = block && deleteBranch(code, block)
  if (branch) return branch
  const { from, to } = linesOf(code, cursor)
  const span = from > 0 ? { from: from - 1, to } : { from, to: Math.min(to + 1, code.length) }
  return { edit: { ...span, insert: '' }, cursor: span.from }
}

/** Returns nothing where there is no other branch to keep. */
function deleteBranch(code: string, block: SyntaxNode): PlannedEdit | undefined {
  const shape = block.parent
  if (shape?.name !== 'IfStatement') return undefined
  const ownElse = [block.prevSibling, shape.prevSibling].find((node) => node?.name === 'else')
  if (ownElse) {
    const from = ownElse.prevSibling?.to ?? ownElse.from
    return { edit: { from, to: block.to, insert: '' }, cursor: from }
  }

  const rest = shape.getChild('else')?.nextSibling
  if (!rest) return undefined
  // An `else` cannot stand alone, so its commands take the place of the `if`.
  const kept =
    rest.name === 'Block'
      ? reindent(innerLines(code, rest), lineAt(code, shape.from).indent).trim()
      : code.slice(rest.from, rest.to)
  if (!kept) return undefined
  const edit = { from: shape.from, to: shape.to, insert: kept }
  return { edit, cursor: shape.from + lineAt(kept, 0).to }
}

const innerLines = (code: string, block: Span): string =>
  code.slice(block.from + 1, block.to - 1).replace(/^\s*\n/, '')

/** Swaps the cursor's line, or the shape that it opens or closes, with the line above. */
export function moveLineUp(code: string, cursor: number): PlannedEdit {
  const { from, to } = linesOf(code, cursor)
  if (from === 0) return { tip: 'This line is at the top already.' }
  const above = lineAt(code, from - 1)
  const lines = code.slice(from, to)
  const moved = above.text.trim() ? reindent(lines, indentAbove(above)) : lines
  const edit = { from: above.from, to, insert: `${moved}\n${above.text}` }
  return { edit, cursor: above.from + lineAt(moved, 0).to }
}

/** Swaps it with the line below, which from a block's last line takes it out of the block. */
export function moveLineDown(code: string, cursor: number): PlannedEdit {
  const { from, to } = linesOf(code, cursor)
  if (to === code.length) return { tip: 'This line is at the bottom already.' }
  const below = lineAt(code, to + 1)
  const lines = code.slice(from, to)
  const moved = below.text.trim() ? reindent(lines, indentBelow(below)) : lines
  const edit = { from, to: below.to, insert: `${below.text}\n${moved}` }
  return { edit, cursor: from + below.text.length + 1 + lineAt(moved, 0).to }
}

/** Gives the first line this indent, and shifts the others along with it. */
function reindent(lines: string, indent: string): string {
  const old = new RegExp(`^[ \\t]{0,${lineAt(lines, 0).indent.length}}`, 'gm')
  return lines.replace(old, indent)
}

/** The block of several lines that the cursor's line opens, or else closes. */
function blockOfLine(code: string, cursor: number): SyntaxNode | undefined {
  const line = lineAt(code, cursor)
  const brace = openingBrace(line) >= 0 ? openingBrace(line) : line.text.indexOf('}')
  const block = brace < 0 ? null : parse(code).resolveInner(line.from + brace, 1).parent
  // A block that is never closed runs on over whatever follows it.
  if (block?.name !== 'Block' || block.lastChild?.name !== '}') return undefined
  return block.from < line.from || block.to > line.to ? block : undefined
}

/** The cursor's line, or all the lines of the shape that it opens or closes. */
function linesOf(code: string, cursor: number): Span {
  let shape = blockOfLine(code, cursor)
  if (shape?.parent && !['Script', 'Block'].includes(shape.parent.name)) shape = shape.parent
  while (shape?.parent && shape.prevSibling?.name === 'else') shape = shape.parent
  return {
    from: lineAt(code, shape?.from ?? cursor).from,
    to: lineAt(code, shape?.to ?? cursor).to,
  }
}
