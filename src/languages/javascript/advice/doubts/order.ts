import type { AnyNode, BlockStatement } from 'acorn'
import type { Span } from '../../../../shared/programs'
import {
  contains,
  depthAt,
  editing,
  guess,
  indentAt,
  insertion,
  inserting,
  lineAround,
  quote,
  removal,
  spanOf,
  sure,
  withOwnLine,
  type Finding,
} from '../../../../judge/advice/finding'
import { isFunction, nameOf, type FunctionNode } from '../../analysis/reach'
import { isLoop, isStatementList, type Tree } from '../../analysis/tree'

// Lines that are right in themselves, but run at the wrong time or not at all.

/** The blocks nearest to the failure are tried, with up to so many lines moved at once. */
const MAX_BLOCKS = 12
const MAX_LINES = 6
const MAX_FUNCTIONS = 3

/** `failure` is the place where the attempt ended. */
export function findUncalled(tree: Tree, failure: Span, didNothing: boolean): Finding[] {
  const isUncalled = (node: FunctionNode) =>
    nameOf(tree, node)?.references.every(
      // A call inside the function itself never sets it going.
      (use) => !use.isRead() || contains(spanOf(node), spanOf(use.identifier as AnyNode)),
    )
  const { body } = tree.root
  const uncalled = tree.nodes.filter(isFunction).filter(isUncalled).slice(0, MAX_FUNCTIONS)
  return uncalled.flatMap((node) => {
    const { name = '', identifiers = [], references = [] } = nameOf(tree, node) ?? {}
    const call = `${name}(${node.params.map(() => '1').join(', ')});`
    const where = references.some((use) => use.isRead()) ? ' outside its curly brackets' : ''
    const lead = 'This function is never used. Its commands happen only when you'
    const message =
      node.params.length > 0
        ? `${lead} call it${where}, with a value between the round brackets of ${quote(`${name}()`)}.`
        : `${lead} write ${quote(`${name}()`)}${where}.`
    const finding = { ...spanOf(identifiers[0] as AnyNode), message }

    const later = body.filter(({ start }) => start >= node.end)
    const failed = later.find((statement) => contains(spanOf(statement), failure))
    const earlier = [failed, later[0], later.at(-1)].flatMap((statement) => statement ?? [])
    const calls = [
      insertion(tree.text.length, `${tree.text.endsWith('\n') ? '' : '\n'}${call}\n`),
      ...[...new Set(earlier)].map(({ start }) => insertion(start, `${call}\n`)),
    ]
    // Only the learner knows what values the function should get.
    const tried = calls.map(({ from, insert }) =>
      node.params.length > 0
        ? { ...finding, probe: [insertion(from, insert)] }
        : { ...finding, fix: inserting(from, insert, `Add ${quote(`${name}()`)}`) },
    )
    return didNothing ? [...tried, sure(finding)] : tried
  })
}

/** The attempt ended with a command such as a shot, and the program had more to do. */
export function findCommandsAfterTheEnd(
  tree: Tree,
  failure: Span,
  finalCommands: readonly string[],
): Finding[] {
  const call = tree.nodes.find(({ start, end }) => start === failure.from && end === failure.to)
  const statement = call && tree.parentOf(call)
  const list = statement && tree.parentOf(statement)
  if (call?.type !== 'CallExpression' || !statement || !isStatementList(list)) return []
  const last = list.body.findLast(
    (each) => !isFunction(each) && /\w\(/.test(tree.textOf(each).replaceAll('console.log(', '')),
  )
  const name = tree.textOf(call.callee)
  if (!finalCommands.includes(name) || !last || last.start <= statement.start) return []

  const message = `\`${name}()\` ends the attempt, so the commands after it never happen.`
  const taken = removal(withOwnLine(tree.text, spanOf(statement)))
  const line = `\n${indentAt(tree.text, last.start)}${tree.textOf(statement)}`
  const isRepeated = finalCommands.some((final) => tree.textOf(last).startsWith(`${final}(`))
  const fix = isRepeated
    ? editing('Take this one out', [taken])
    : editing('Move it to the end', [taken, insertion(endOfLine(tree, last), line)])
  return [sure({ ...failure, message, fix })]
}

/** The end of a statement, after any comment on its line. */
function endOfLine({ text }: Tree, { end }: AnyNode): number {
  const { to } = lineAround(text, end)
  return /^\s*\/\//.test(text.slice(end, to)) ? to : end
}

/** Lines that follow one another, and the edge of a block that they may be on the wrong side of. */
interface Move {
  readonly block: BlockStatement
  /** The `if`, loop or function that the block is a part of. */
  readonly shape: AnyNode
  readonly lines: readonly AnyNode[]
  readonly to: 'after' | 'before' | 'end' | 'start'
}

/** Guesses at lines that belong on the other side of a curly bracket. */
export function findMisplacedLines(tree: Tree, failure: Span): Finding[] {
  const away = ({ start, end }: AnyNode) => Math.max(start - failure.from, failure.from - end, 0)
  const moves = tree.nodes
    .filter((node) => node.type === 'BlockStatement')
    .sort((a, b) => away(a) - away(b))
    .slice(0, MAX_BLOCKS)
    .flatMap((block) => movesAround(tree, block))
  // A line's indent often still shows the side that it was meant for.
  const isShown = ({ shape, lines: [first], to }: Move) => {
    const isIndented = depthAt(tree.text, first?.start ?? 0) > depthAt(tree.text, shape.start)
    return isIndented === (to === 'end' || to === 'start')
  }
  const rank = (move: Move) => move.lines.length + (isShown(move) ? 0 : 0.5)
  return moves.sort((a, b) => rank(a) - rank(b)).flatMap((move) => moving(tree, move) ?? [])
}

function movesAround(tree: Tree, block: BlockStatement): Move[] {
  let shape = tree.parentOf(block)
  while (shape && tree.parentOf(shape)?.type === 'IfStatement') shape = tree.parentOf(shape)
  const list = shape && tree.parentOf(shape)
  if (!shape || !isStatementList(list)) return []
  const siblings = tree.childrenOf(list)
  const index = siblings.indexOf(shape)
  const runs = (lines: readonly AnyNode[], from: 'start' | 'end') =>
    Array.from({ length: Math.min(lines.length, MAX_LINES) }, (_, count) =>
      from === 'start' ? lines.slice(0, count + 1) : lines.slice(-count - 1),
    )
  // No move leaves a block empty.
  const sides = {
    after: runs(block.body.slice(1), 'end'),
    end: runs(siblings.slice(index + 1), 'start'),
    before: runs(block.body.slice(0, -1), 'start').slice(0, 1),
    start: runs(siblings.slice(0, index), 'end').slice(0, 1),
  }
  return (['after', 'end', 'before', 'start'] as const).flatMap((to) =>
    sides[to].map((lines) => ({ block, shape, lines, to })),
  )
}

function moving(tree: Tree, { block, shape, lines, to }: Move): Finding | undefined {
  const { text } = tree
  const [first, last] = [lines[0], lines.at(-1)]
  if (!first || !last || lines.some(isFunction)) return undefined
  const span = { from: first.start, to: endOfLine(tree, last) }
  const outer = indentAt(text, shape.start)
  const [inner] = block.body
  const isBelowBrace = inner && text.slice(block.start, inner.start).includes('\n')
  const goesIn = to === 'end' || to === 'start'
  const indent = !goesIn ? outer : isBelowBrace ? indentAt(text, inner.start) : `${outer}  `
  const code = text
    .slice(span.from, span.to)
    .replaceAll(`\n${indentAt(text, first.start)}`, `\n${indent}`)
  const lastInside = block.body.at(-1)
  const put = {
    after: insertion(endOfLine(tree, shape), `\n${indent}${code}`),
    before: insertion(shape.start, `${code}\n${indent}`),
    end: insertion(
      lastInside ? endOfLine(tree, lastInside) : block.start + 1,
      `\n${indent}${code}`,
    ),
    start: insertion(block.start + 1, `\n${indent}${code}${isBelowBrace ? '' : '\n'}`),
  }[to]

  const name = isLoop(shape) ? 'loop' : isFunction(shape) ? 'function' : '`if`'
  const [subject, it] =
    lines.length > 1
      ? ['This line and those after it are', 'They belong']
      : ['This line is', 'It belongs']
  const side = goesIn ? 'outside' : 'inside'
  const place = {
    after: 'after its `}`',
    before: 'above it',
    end: 'inside, before the `}`',
    start: 'inside, after the `{`',
  }[to]
  const message = `${subject} ${side} the ${name}. ${it} ${place}.`
  const label = `Move ${lines.length > 1 ? 'them' : 'it'} ${goesIn ? 'into' : 'out of'} the ${name}`
  const fix = editing(label, [removal(withOwnLine(text, span)), put])
  return guess({ ...span, to: Math.min(span.to, lineAround(text, span.from).to), message, fix })
}
