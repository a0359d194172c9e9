import type { SyntaxNode } from '@lezer/common'
import type { Span } from '../../../../shared/programs'
import { fill, lineAt, spanOf, stepNumber, type Call, type PlannedEdit } from '../planned-edit'
import { nodesAround } from './palette-lines'

/** An `if ()` or `while ()` with no question yet, or an `&&` or `||` with none after it. */
const QUESTION_GAP = /(?<=\b(?:if|while) ?\() *(?=\))|(?<=(?:&&|\|\|) )(?=[);])/g
const CONDITION = /(?<=\b(?:if|while) ?\().*(?=\) *\{\s*$)/
const LOOP_COUNT = /(?<=^\s*for ?\([^;]*;[^;<]*<=? *)\d+(?= *;)/

/**
 * A question fills a gap on the cursor's line, or changes the question there. On any other line it
 * fills the nearest gap, or changes the question of the block that the cursor is in.
 */
export function putQuestion(code: string, cursor: number, question: Call): PlannedEdit {
  const line = lineAt(code, cursor)
  const isOnLine = ({ from }: Span) => from >= line.from && from <= line.to
  const gaps = Array.from(code.matchAll(QUESTION_GAP), (gap) => spanOf(gap, 0)).sort(
    (a, b) => Math.abs(a.from - cursor) - Math.abs(b.from - cursor),
  )
  const asked = questionNear(code, cursor)
  // A comparison cannot be put back by clicking, so it is changed only from its own line.
  const isCall = asked && ['CallExpression', 'UnaryExpression'].includes(asked.name)
  const place =
    gaps.find(isOnLine) ?? (asked && isOnLine(asked) ? asked : gaps[0]) ?? (isCall ? asked : null)
  if (!place) return { tip: 'A question goes in a `while` or an `if`. Add one of those first.' }
  return fill(code, place, question)
}

/** The nodes that the cursor's line belongs to, the innermost first. */
function nodesOfLine(code: string, cursor: number): SyntaxNode[] {
  const { from, text } = lineAt(code, cursor)
  return text.trim()
    ? nodesAround(code, from + text.trimEnd().length, -1)
    : nodesAround(code, cursor)
}

/** Of several that are joined, it is the one under the cursor, or else the last. */
function questionNear(code: string, cursor: number): SyntaxNode | undefined {
  let question = nodesOfLine(code, cursor).map(questionOf).find(Boolean)
  while (question?.name === 'BinaryExpression' && question.getChild('LogicOp')) {
    const { firstChild: left, lastChild: right } = question
    question = left && cursor >= left.from && cursor <= left.to ? left : right
  }
  return question ?? undefined
}

function questionOf(node: SyntaxNode): SyntaxNode | null | undefined {
  if (node.name === 'ReturnStatement') return node.getChild('Expression')
  if (node.name !== 'IfStatement' && node.name !== 'WhileStatement') return undefined
  return node.getChild('ParenthesizedExpression')?.getChild('Expression')
}

/** Goes on the end of the cursor's question, or of the one that was filled in just above it. */
export function joinQuestions(code: string, cursor: number, operator: '&&' | '||'): PlannedEdit {
  const own = lineAt(code, cursor)
  const line = own.text.trim() || own.from === 0 ? own : lineAt(code, own.from - 1)
  const match = CONDITION.exec(line.text) ?? /(?<=\breturn ).*(?=;)/.exec(line.text)
  if (!match || /(?:^|&&|\|\|) *$/.test(match[0])) {
    return {
      tip: `\`${operator}\` goes between two questions. Put the first in a \`while\` or an \`if\`.`,
    }
  }
  const { to } = spanOf(match, line.from)
  const insert = ` ${operator} `
  return { edit: { from: to, to, insert }, cursor: to + insert.length }
}

/** The number of rounds of the `for` that begins on the line at an offset. */
export function loopCountAt(code: string, offset: number): Span | undefined {
  const line = lineAt(code, offset)
  const match = LOOP_COUNT.exec(line.text)
  return match ? spanOf(match, line.from) : undefined
}

/** Changes the number at the cursor or on its line, or else the count of the `for` that it is in. */
export function changeNumber(code: string, cursor: number, by: 1 | -1): PlannedEdit {
  const line = lineAt(code, cursor)
  const numbers = Array.from(line.text.matchAll(/\b\d+\b/g), (match) => spanOf(match, line.from))
  const isGap = /(?:[([,<]|\breturn) *$/.test(code.slice(line.from, cursor))
  const loop = nodesOfLine(code, cursor).find(({ name }) => name === 'ForStatement')
  const place =
    numbers.find(({ from, to }) => from <= cursor && cursor <= to) ??
    (isGap && /[)\];]/.test(code.charAt(cursor)) ? { from: cursor, to: cursor } : undefined) ??
    loopCountAt(code, cursor) ??
    numbers.at(-1) ??
    (loop && loopCountAt(code, loop.from))
  return stepNumber(code, cursor, place, by)
}
