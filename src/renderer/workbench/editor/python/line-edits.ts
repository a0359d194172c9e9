import type { Span } from '../../../../shared/programs'
import { lineAt, stayAt, type Line, type PlannedEdit } from '../planned-edit'
import {
  branchesFrom,
  endOfBlock,
  firstBranch,
  headsAround,
  indentBelow,
  isBlank,
  isBranch,
  keywordOf,
  lineAbove,
  lineBelow,
  opensBlock,
  reindent,
} from './blocks'

const replacing = (
  span: Span,
  insert: string,
  cursor = span.from + lineAt(insert, 0).to,
): PlannedEdit => ({
  edit: { from: span.from, to: span.to, insert },
  cursor,
})

/** Moves down a line, which from a block's last line is the way out of it. */
export function nextLine(code: string, cursor: number): PlannedEdit {
  const line = lineAt(code, cursor)
  const below = lineBelow(code, line)
  if (below && (below.indent.length >= line.indent.length || isBlank(below) || isBranch(below)))
    return stayAt(below.to)
  const [head] = headsAround(code, line)
  const indent = opensBlock(line) ? indentBelow(line) : (head?.indent ?? '')
  if (isBlank(line)) return replacing(line, indent)
  return replacing({ from: line.to, to: line.to }, `\n${indent}`, line.to + 1 + indent.length)
}

/** The cursor's line, or all the lines of the shape that it opens. */
function shapeAt(code: string, cursor: number): { first: Line; last: Line; text: string } {
  const first = firstBranch(code, lineAt(code, cursor))
  const last = endOfBlock(code, branchesFrom(code, first).at(-1) ?? first)
  return { first, last, text: code.slice(first.from, last.to) }
}

/** Removes the cursor's line. One that opens a block takes it along, but an `if` keeps its other branches. */
export function deleteLine(code: string, cursor: number): PlannedEdit {
  const line = lineAt(code, cursor)
  const [, next] = branchesFrom(code, line)
  if (next && keywordOf(line) === 'if') {
    if (keywordOf(next) === 'elif')
      return replacing({ from: line.from, to: next.to }, next.text.replace('elif', 'if'))
    // An `else` cannot stand alone, so its commands take the place of the `if`.
    const { to } = endOfBlock(code, next)
    return replacing({ from: line.from, to }, reindent(code.slice(next.to + 1, to), line.indent))
  }
  const { to } = endOfBlock(code, line)
  return replacing(
    line.from > 0 ? { from: line.from - 1, to } : { from: 0, to: Math.min(to + 1, code.length) },
    '',
  )
}

/** Moves the cursor's line, or the shape that it opens, into the block above or else over the line above. */
export function moveLineUp(code: string, cursor: number): PlannedEdit {
  const { first, last, text } = shapeAt(code, cursor)
  const above = lineAbove(code, first)
  if (!above) return { tip: 'This line is at the top already.' }
  const deeper = [above, ...headsAround(code, above)].findLast(
    ({ indent }) => indent.length > first.indent.length,
  )
  if (deeper) return replacing({ from: first.from, to: last.to }, reindent(text, deeper.indent))
  const moved = isBlank(above) || isBranch(above) ? text : reindent(text, above.indent)
  return replacing({ from: above.from, to: last.to }, `${moved}\n${above.text}`)
}

/** Moves it out of its block if it is the last there, or else under the line below. */
export function moveLineDown(code: string, cursor: number): PlannedEdit {
  const { first, last, text } = shapeAt(code, cursor)
  const below = lineBelow(code, last)
  const [head] = headsAround(code, first)
  const goesOn =
    below &&
    (below.indent.length >= first.indent.length ||
      (isBranch(below) && below.indent === head?.indent))
  if (head && !goesOn)
    return replacing({ from: first.from, to: last.to }, reindent(text, head.indent))
  if (!below) return { tip: 'This line is at the bottom already.' }
  const moved = isBlank(below) ? text : reindent(text, indentBelow(below))
  const after = first.from + below.text.length + 1 + lineAt(moved, 0).to
  return replacing({ from: first.from, to: below.to }, `${below.text}\n${moved}`, after)
}
