import { indentAt, quote, replacing } from '../../../../judge/advice/finding'
import {
  calledName,
  is,
  isCalled,
  isRead,
  spanOf,
  type Node,
  type Reading,
} from '../../analysis/tree'
import { indentStep } from '../lines'
import type { Check } from './check'

const commandAt = (name: Node, { tree, commands }: Reading) =>
  is(name, 'Name') && !tree.variableOf(name) ? commands.get(name.id) : undefined

/** Whether only the truth of a value is used. */
function isAsked(node: Node): boolean {
  const { parent } = node
  if (is(parent, 'If', 'While', 'IfExp')) return parent.test === node
  return (is(parent, 'UnaryOp') && parent.op === 'Not') || (is(parent, 'BoolOp') && isAsked(parent))
}

/** A command or a function that is named, and not called, where `isDoubtful` holds. */
const notCalled =
  (isDoubtful: (name: Node) => boolean): Check =>
  (node, reading) => {
    if (!isRead(node) || !isDoubtful(node)) return undefined
    if (!commandAt(node, reading) && !reading.tree.functionOf(node)) return undefined
    const call = `${node.id}()`
    const message = `${quote(node.id)} does nothing without round brackets after it. Write ${quote(call)}.`
    return { ...spanOf(node), message, fix: replacing(node, call, 'Add `()`') }
  }

export const missingBrackets = notCalled(
  (name) => isAsked(name) || is(name.parent, 'Expr', 'Compare', 'BinOp', 'Subscript', 'For'),
)

/** A function may rightly be stored or handed on, but more often its answer was meant. */
export const storedUncalled = notCalled(
  (name) => is(name.parent, 'Assign', 'Return', 'Call') && !isCalled(name),
)

/** Such as `move_right(3)` and `move_right() * 3`. */
export const countedCommand: Check = (node, reading) => {
  if (!is(node, 'Expr')) return undefined
  const { tree } = reading
  const isProduct = is(node.value, 'BinOp') && node.value.op === 'Mult'
  const parts = isProduct ? node.value.children : [node.value]
  const call = parts.find((part) => is(part, 'Call'))
  const count = isProduct ? parts.find((part) => part !== call) : call?.args[0]
  const command = call && commandAt(call.func, reading)
  if (!count || command?.kind !== 'action' || command.parameters > 0) return undefined
  const once = `${calledName(call ?? node) ?? ''}()`
  const head = `for _ in range(${tree.textOf(count)}):`
  const message = `${quote(once)} happens only once, and takes no number. To repeat it, put it under ${quote(head)}.`
  const loop = `${head}\n${indentAt(tree.text, node.from)}${indentStep(tree.text)}${once}`
  return { ...spanOf(node), message, fix: replacing(node, loop, 'Make it a loop') }
}

export const misusedCommand: Check = (node, reading) => {
  const command = is(node, 'Call') ? commandAt(node.func, reading) : undefined
  const call = quote(`${calledName(node) ?? ''}()`)
  if (command?.kind === 'question' && is(node.parent, 'Expr')) {
    return {
      ...spanOf(node),
      message: `${call} only asks a question. Put it in an \`if\` or a \`while\` to use the answer.`,
    }
  }
  if (command?.kind !== 'action' || !isAsked(node)) return undefined
  return {
    ...spanOf(node),
    message: `${call} does something, and gives no answer. An \`if\` or a \`while\` needs a question.`,
  }
}

export const appendMisused: Check = (node, { tree }) => {
  if (
    is(node, 'Expr') &&
    is(node.value, 'Subscript') &&
    /\.append$/.test(tree.textOf(node.value.value))
  ) {
    const span = { from: node.value.value.to, to: node.to }
    const fix = replacing(span, `(${tree.textOf(span).slice(1, -1)})`)
    return { ...span, message: '`append` takes its value between round brackets.', fix }
  }
  if (
    !is(node, 'Assign') ||
    !is(node.value, 'Call') ||
    !is(node.value.func, 'Attribute') ||
    node.value.func.attr !== 'append'
  )
    return undefined
  const span = { from: node.from, to: node.value.from }
  const message = '`append` changes the list itself, and gives nothing back to store.'
  return {
    ...span,
    message,
    fix: replacing(span, '', `Take out ${quote(tree.textOf(span).trim())}`),
  }
}
