import type { AnyNode } from 'acorn'
import type { CommandInfo } from '../../games/kit/course'
import {
  endOfIndented,
  indentAt,
  inserting,
  lineAround,
  replacing,
  shorten,
  spanOf,
} from './finding'
import type { Finding } from './finding'
import { comparingWithOneSign, earlySemicolon, elseWithCondition, signsSwapped } from './slips'
import { isLoop, type Tree } from './tree'

/** More than this is not a repeat that anyone wants written out. */
const MAX_REPEATS = 20

interface Scene {
  readonly tree: Tree
  readonly parent: AnyNode | undefined
  /** The level's command that a node names, unless the program has its own of that name. */
  readonly commandAt: (node: AnyNode) => CommandInfo | undefined
  readonly ownFunctions: ReadonlySet<string>
}

type Check = (node: AnyNode, scene: Scene) => Finding | undefined

/** Whether a node's value is taken as true or false. */
function isAsked(tree: Tree, node: AnyNode): boolean {
  const parent = tree.parentOf(node)
  if (parent?.type === 'LogicalExpression') return isAsked(tree, parent)
  if (parent?.type === 'UnaryExpression') return parent.operator === '!'
  return (
    parent !== undefined && 'test' in parent && parent.test === node && parent.type !== 'SwitchCase'
  )
}

function isCalled(tree: Tree, name: string): boolean {
  return tree.nodes.some(
    (node) => node.type === 'CallExpression' && tree.textOf(node.callee) === name,
  )
}

const missingBrackets: Check = (node, { tree, parent, commandAt, ownFunctions }) => {
  if (node.type !== 'Identifier') return undefined
  const command = commandAt(node)
  if (!command && !ownFunctions.has(node.name)) return undefined
  const stored =
    command?.kind === 'question' &&
    parent?.type === 'VariableDeclarator' &&
    !isCalled(tree, tree.textOf(parent.id))
  const idle = parent?.type === 'ExpressionStatement'
  if (!idle && !stored && !isAsked(tree, node) && parent?.type !== 'BinaryExpression')
    return undefined
  const call = `${shorten(node.name)}()`
  const message = idle
    ? `Nothing happens without the round brackets. Write \`${call}\`.`
    : `Without the round brackets the question is never asked. Write \`${call}\`.`
  return { ...spanOf(node), message, fix: inserting(node.end, '()', `Change it to \`${call}\``) }
}

const extraValue: Check = (node, { tree, parent, commandAt }) => {
  if (node.type !== 'CallExpression') return undefined
  const command = commandAt(node.callee)
  const [value] = node.arguments
  if (command?.parameters !== 0 || !value) return undefined
  const call = `${command.name}()`
  const span = spanOf(node)
  const times = value.type === 'Literal' && typeof value.value === 'number' ? value.value : 0
  if (command.kind === 'question' || !Number.isInteger(times) || times < 2) {
    const message = `\`${command.name}\` takes nothing between its round brackets.`
    return { ...span, message, fix: replacing(span, call) }
  }
  const message = `\`${command.name}\` takes no number, so this happens only once. Repeat the command instead.`
  const holder = parent?.type === 'ExpressionStatement' ? tree.parentOf(parent)?.type : undefined
  if (times > MAX_REPEATS || (holder !== 'Program' && holder !== 'BlockStatement')) {
    return { ...span, message }
  }
  const repeated = Array<string>(times)
    .fill(call)
    .join(`;\n${indentAt(tree.text, node.start)}`)
  return { ...span, message, fix: replacing(span, repeated, `Write it ${times} times`) }
}

const multipliedCommand: Check = (node, { commandAt }) => {
  if (node.type !== 'BinaryExpression' || node.operator !== '*') return undefined
  const acts = (side: AnyNode) =>
    side.type === 'CallExpression' && commandAt(side.callee)?.kind === 'action'
  if (![node.left, node.right].some(acts)) return undefined
  return {
    ...spanOf(node),
    message: '`*` does not repeat a command. Write the command again instead.',
  }
}

const emptyBody: Check = (node, { parent }) => {
  if (node.type !== 'EmptyStatement' || !parent) return undefined
  if (parent.type === 'IfStatement') {
    return earlySemicolon(node.start, parent.consequent === node ? 'if' : 'else')
  }
  return isLoop(parent)
    ? earlySemicolon(node.start, parent.type.startsWith('For') ? 'for' : 'while')
    : undefined
}

/** With its `{` on the next line, `else (question)` is valid JavaScript that means something else. */
const elseThatAsks: Check = (node, { tree }) => {
  if (node.type !== 'IfStatement' || node.alternate?.type !== 'ExpressionStatement')
    return undefined
  const { start, end } = node.alternate
  const asks = tree.text[start] === '(' && tree.text.slice(end).trimStart().startsWith('{')
  return asks ? elseWithCondition(tree.text.lastIndexOf('else', start)) : undefined
}

function operatorOf(tree: Tree, node: { left: AnyNode; operator: string }) {
  const from = tree.text.indexOf(node.operator, node.left.end)
  return { from, to: from + node.operator.length }
}

const storesInCondition: Check = (node, { tree }) => {
  if (node.type !== 'AssignmentExpression' || node.operator !== '=') return undefined
  if (!isAsked(tree, node)) return undefined
  return comparingWithOneSign(operatorOf(tree, node).from)
}

const comparesForNothing: Check = (node, { tree, parent }) => {
  if (node.type !== 'BinaryExpression' || parent?.type !== 'ExpressionStatement') return undefined
  if (!node.operator.startsWith('==') || node.left.type !== 'Identifier') return undefined
  const span = operatorOf(tree, node)
  const message = `\`${node.operator}\` only compares. To store a value, write one \`=\`.`
  return { ...span, message, fix: replacing(span, '=') }
}

const swappedOperator: Check = (node, { tree }) => {
  if (node.type !== 'AssignmentExpression' || node.operator !== '=') return undefined
  const { from } = operatorOf(tree, node)
  const [, sign] = /^=([+]|[-!](?= ))/.exec(tree.text.slice(from, from + 3)) ?? []
  if (!sign || node.right.type === 'UpdateExpression') return undefined
  return signsSwapped(from, sign)
}

/** `n => 3` is a function, which always counts as true. */
const arrowAsComparison: Check = (node, { tree }) =>
  node.type === 'ArrowFunctionExpression' && isAsked(tree, node)
    ? signsSwapped(tree.text.indexOf('=>', node.start), '>')
    : undefined

const indentedWithoutBraces: Check = (node, { tree: { text } }) => {
  if (node.type === 'DoWhileStatement' || (node.type === 'IfStatement' && node.alternate))
    return undefined
  const body = isLoop(node) ? node.body : node.type === 'IfStatement' ? node.consequent : undefined
  if (body?.type !== 'ExpressionStatement' || lineAround(text, node.start).to > body.start)
    return undefined
  const end = endOfIndented(text, node.start)
  if (!/\n\s*\w/.test(text.slice(body.end, end))) return undefined
  const to = text.slice(0, body.start).trimEnd().length
  const edits = [
    { from: to, to, insert: ' {' },
    { from: end, to: end, insert: `\n${indentAt(text, node.start)}}` },
  ]
  const message = 'Only the first line under this belongs to it. Put them all between `{` and `}`.'
  return { from: node.start, to, message, fix: { label: 'Add the curly brackets', edits } }
}

const quotedAnswer: Check = (node, { parent }) => {
  if (node.type !== 'Literal' || (node.value !== 'true' && node.value !== 'false')) return undefined
  if (parent?.type !== 'BinaryExpression' || !parent.operator.includes('=')) return undefined
  const message = `In quotes this is only text. An answer is \`${node.value}\`, with no quotes.`
  return { ...spanOf(node), message, fix: replacing(spanOf(node), node.value) }
}

const actionAsQuestion: Check = (node, { tree, commandAt }) => {
  if (node.type !== 'CallExpression' || !isAsked(tree, node)) return undefined
  const command = commandAt(node.callee)
  if (command?.kind !== 'action') return undefined
  const message = `\`${command.name}()\` does something, but gives no answer. A question should go here.`
  return { ...spanOf(node), message }
}

const unusedAnswer: Check = (node, { parent, commandAt }) => {
  if (node.type !== 'CallExpression' || parent?.type !== 'ExpressionStatement') return undefined
  const command = commandAt(node.callee)
  if (command?.kind !== 'question') return undefined
  const message = `Nothing uses the answer to \`${command.name}()\`. Ask it in the round brackets of an \`if\` or a \`while\`.`
  return { ...spanOf(node), message }
}

/** Outside strict mode, `let = 0` is valid: it sets a variable that is called `let`. */
const namelessVariable: Check = (node) =>
  node.type === 'Identifier' && node.name === 'let'
    ? { ...spanOf(node), message: 'This variable needs a name. Type one after `let`.' }
    : undefined

const missingValue: Check = (node, { tree }) => {
  if (node.type !== 'CallExpression' || node.arguments.length > 0) return undefined
  const own = tree.variableOf(node.callee)?.defs[0]
  if (own?.type !== 'FunctionName') return undefined
  const [parameter] = own.node.params
  if (parameter?.type !== 'Identifier') return undefined
  const message = `\`${shorten(own.name.name)}\` needs a value for \`${shorten(parameter.name)}\`. Put one between these round brackets.`
  return { ...spanOf(node), message }
}

/** A node gets the first of these that finds something. */
const CHECKS: readonly Check[] = [
  missingBrackets,
  extraValue,
  multipliedCommand,
  emptyBody,
  elseThatAsks,
  swappedOperator,
  arrowAsComparison,
  indentedWithoutBraces,
  storesInCondition,
  comparesForNothing,
  quotedAnswer,
  actionAsQuestion,
  unusedAnswer,
  namelessVariable,
  missingValue,
]

/** Enough to explain a failure, and few enough that a huge program is checked quickly. */
const MAX_WARNINGS = 20

/** Valid JavaScript that seldom means what a learner thinks. None of it fails a program. */
export function findWarnings(tree: Tree, commands: readonly CommandInfo[]): Finding[] {
  const commandAt = (node: AnyNode) =>
    node.type === 'Identifier' && tree.isFree(node)
      ? commands.find(({ name }) => name === node.name)
      : undefined
  const ownFunctions = new Set(
    tree.nodes.flatMap((node) =>
      node.type === 'FunctionDeclaration' ? (node.id?.name ?? []) : [],
    ),
  )
  const warnings: Finding[] = []
  for (const node of tree.nodes) {
    const scene = { tree, parent: tree.parentOf(node), commandAt, ownFunctions }
    const finding = CHECKS.map((check) => check(node, scene)).find(Boolean)
    if (finding && warnings.push(finding) === MAX_WARNINGS) break
  }
  return warnings.sort((a, b) => a.from - b.from)
}

/** A function that was written and never called, which explains a program that does too little. */
export function findUncalled(tree: Tree): Finding | undefined {
  const uncalled = tree.variables.find(({ defs: [made], references }) => {
    if (made?.node.type !== 'FunctionDeclaration' || made.type !== 'FunctionName') return false
    const [start = 0, end = 0] = made.node.range ?? []
    // A call inside the function itself never sets it going.
    return references.every(({ identifier: { range: [at] = [0] } }) => at > start && at < end)
  })
  const [from, to] = uncalled?.identifiers[0]?.range ?? []
  if (!uncalled || from === undefined || to === undefined) return undefined
  const call = `${uncalled.name}()`
  const where = uncalled.references.length > 0 ? ' outside its curly brackets' : ''
  return {
    from,
    to,
    message: `This function is never used. Its commands happen only when you write \`${shorten(call)}\`${where}.`,
    fix: inserting(tree.text.length, `\n${call};\n`, `Add \`${shorten(call)}\``),
  }
}
