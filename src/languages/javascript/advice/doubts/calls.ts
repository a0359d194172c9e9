import type { AnyNode } from 'acorn'
import {
  indentAt,
  insertion,
  inserting,
  quote,
  replacing,
  shorten,
  spanOf,
  type Finding,
} from '../../../../judge/advice/finding'
import { isStatementList, type Tree, type Variable } from '../../analysis/tree'
import { isAsked, type Check } from './check'

/** More than this is not a repeat that anyone wants written out. */
const MAX_REPEATS = 20
/** Only this many uses of a variable are looked at, which keeps a huge program quick. */
const MAX_USES = 100

export const missingBrackets: Check = (node, { tree, parent, commandAt }) => {
  if (node.type !== 'Identifier' || !parent) return undefined
  const command = commandAt(node)
  if (!command && tree.variableOf(node)?.defs[0]?.type !== 'FunctionName') return undefined
  const idle = parent.type === 'ExpressionStatement'
  const holder = parent.type === 'VariableDeclarator' ? tree.variableOf(parent.id) : undefined
  const isStored = holder && command?.kind !== 'action' && !isUsedAsFunction(tree, holder)
  const isUsed = /^(BinaryExpression|ForOfStatement)$/.test(parent.type) || isAsked(tree, node)
  if (!idle && !isStored && !isUsed) return undefined
  const call = `${shorten(node.name)}()`
  const message = idle
    ? `Nothing happens without the round brackets. Write \`${call}\`.`
    : `Without the round brackets the question is never asked. Write \`${call}\`.`
  const fix = inserting(node.end, '()', `Change it to \`${call}\``)
  // What is stored has a say in all that follows.
  const governs = isStored ? { governs: { from: node.start, to: tree.text.length } } : {}
  return { ...spanOf(node), message, fix, ...governs }
}

/** Whether a variable is called, or handed on to something that may call it. */
const isUsedAsFunction = (tree: Tree, { references }: Variable): boolean =>
  references
    .slice(0, MAX_USES)
    .some(({ identifier }) => tree.parentOf(identifier as AnyNode)?.type === 'CallExpression')

/** Adds the fix that writes a call out several times, where that can be done. */
function writtenOut(
  tree: Tree,
  node: AnyNode,
  call: string,
  count: AnyNode,
  message: string,
): Finding {
  const span = spanOf(node)
  const times = count.type === 'Literal' ? Number(count.value) : 0
  const statement = tree.parentOf(node)
  const standsAlone =
    statement?.type === 'ExpressionStatement' && isStatementList(tree.parentOf(statement))
  if (!standsAlone || !Number.isInteger(times) || times < 2 || times > MAX_REPEATS) {
    return { ...span, message }
  }
  const repeated = Array<string>(times)
    .fill(call)
    .join(`;\n${indentAt(tree.text, node.start)}`)
  return { ...span, message, fix: replacing(span, repeated, `Write it ${times} times`) }
}

export const extraValue: Check = (node, { tree, commandAt }) => {
  if (node.type !== 'CallExpression') return undefined
  const command = commandAt(node.callee)
  const [value] = node.arguments
  if (command?.parameters !== 0 || !value) return undefined
  const call = `${command.name}()`
  const mayCount = value.type === 'Literal' ? Number(value.value) > 1 : value.type === 'Identifier'
  if (command.kind === 'action' && mayCount) {
    const message = `\`${command.name}\` takes no number, so this happens only once. Repeat the command instead.`
    const repeated = `{ for (let n$ = ${tree.textOf(value)}; n$-- > 0; ) ${call} }`
    const probe = [{ ...spanOf(node), insert: `(() => ${repeated})()` }]
    return { ...writtenOut(tree, node, call, value, message), probe }
  }
  const message = `\`${command.name}\` takes nothing between its round brackets.`
  return { ...spanOf(node), message, fix: replacing(spanOf(node), call) }
}

export const multipliedCommand: Check = (node, { tree, commandAt }) => {
  if (node.type !== 'BinaryExpression' || node.operator !== '*') return undefined
  const call = [node.left, node.right].find(
    (side) => side.type === 'CallExpression' && commandAt(side.callee)?.kind === 'action',
  )
  if (!call) return undefined
  const count = call === node.left ? node.right : node.left
  const message = '`*` does not repeat a command. Write the command again instead.'
  return writtenOut(tree, node, tree.textOf(call), count, message)
}

export const actionAsQuestion: Check = (node, { tree, commandAt }) => {
  if (node.type !== 'CallExpression' || !isAsked(tree, node)) return undefined
  const command = commandAt(node.callee)
  if (command?.kind !== 'action') return undefined
  const message = `\`${command.name}()\` does something, but gives no answer. A question should go here.`
  return { ...spanOf(node), message }
}

export const unusedAnswer: Check = (node, { parent, commandAt }) => {
  if (node.type !== 'CallExpression' || parent?.type !== 'ExpressionStatement') return undefined
  const command = commandAt(node.callee)
  if (command?.kind !== 'question') return undefined
  const message = `Nothing uses the answer to \`${command.name}()\`. Ask it in the round brackets of an \`if\` or a \`while\`.`
  return { ...spanOf(node), message }
}

export const missingValue: Check = (node, { tree }) => {
  if (node.type !== 'CallExpression' || node.arguments.length > 0) return undefined
  const own = tree.variableOf(node.callee)?.defs[0]
  if (own?.type !== 'FunctionName') return undefined
  const [parameter] = own.node.params
  if (parameter?.type !== 'Identifier') return undefined
  const message = `${quote(own.name.name)} needs a value for ${quote(parameter.name)}. Put one between these round brackets.`
  return { ...spanOf(node), message, probe: [insertion(node.end - 1, '1')] }
}
