import type { AnyNode, Identifier } from 'acorn'
import {
  editing,
  guess,
  indentAt,
  insertion,
  inserting,
  quote,
  removal,
  replacing,
  spanOf,
  type Finding,
} from '../../../../judge/advice/finding'
import { isFunction, isJump } from '../../analysis/reach'
import { needlessWord } from '../common-mistakes'
import { isLoop, isStatementList, type Loop, type Tree, type Variable } from '../../analysis/tree'
import { changedBy, counterOf, operatorOf, type Check } from './check'

const namesIn = (tree: Tree, node: AnyNode): Identifier[] =>
  tree.within(node).filter((part) => part.type === 'Identifier')

const changes = (tree: Tree, node: AnyNode, name: string): boolean =>
  tree.within(node).some((part) => changedBy(part)?.name === name)

/** Such as `for (let j = 0; j < 4; i++)`, often from a copied line. */
export const wrongCounter: Check = (node, { tree }) => {
  const counter = counterOf(node)
  if (node.type !== 'ForStatement' || !counter || !node.test || !node.update) return undefined
  const { name } = counter
  const counted = changedBy(node.update)
  const asked = node.test.type === 'BinaryExpression' ? node.test.left : undefined
  const isAsked = namesIn(tree, node.test).some((each) => each.name === name)
  if (counted && counted.name !== name && isAsked && !changes(tree, node.body, name)) {
    const step = tree.textOf(node.update).replace(counted.name, () => name)
    const message = `This loop counts with ${quote(name)}, but changes ${quote(counted.name)}, so ${quote(name)} stays the same. Write ${quote(step)}.`
    return { ...spanOf(node.update), message, fix: replacing(spanOf(node.update), step) }
  }
  if (counted?.name !== name || isAsked || asked?.type !== 'Identifier') return undefined
  if (changes(tree, node.body, asked.name)) return undefined
  const message = `This loop counts with ${quote(name)}, but asks about ${quote(asked.name)}, which it does not change.`
  return { ...spanOf(asked), message, fix: replacing(spanOf(asked), name) }
}

/** The middle part of a `for` is a bare count, or has `=` where it needs `<`. */
export const countAsCondition: Check = (node, { tree }) => {
  const counter = counterOf(node)
  if (node.type !== 'ForStatement' || !counter || !node.test) return undefined
  const { test, update } = node
  const sign = update?.type === 'UpdateExpression' && update.operator === '--' ? '>' : '<'
  const asks = (count: AnyNode) => `${counter.name} ${sign} ${tree.textOf(count)}`
  const lead = 'The middle part of a `for` is a question: the loop goes on while it is true.'
  if (
    (test.type === 'AssignmentExpression' || test.type === 'BinaryExpression') &&
    /^={1,3}$/.test(test.operator) &&
    tree.textOf(test.left) === counter.name
  ) {
    const span = operatorOf(tree, test)
    const message = `${lead} Write ${quote(asks(test.right))}.`
    return { ...span, message, fix: replacing(span, sign) }
  }
  const isCount =
    test.type === 'Literal'
      ? typeof test.value === 'number'
      : /^(Identifier|MemberExpression)$/.test(test.type) &&
        namesIn(tree, test).every(({ name }) => name !== counter.name) &&
        !changes(tree, node.body, tree.textOf(test))
  if (!isCount) return undefined
  const message = `${lead} Write ${quote(asks(test))}.`
  return { ...spanOf(test), message, fix: replacing(spanOf(test), asks(test)) }
}

/** Such as `for (let i = 0; i > 10; i++)`. */
export const countsTheWrongWay: Check = (node, { tree }) => {
  if (node.type !== 'ForStatement' || node.update?.type !== 'UpdateExpression') return undefined
  const { test, update } = node
  if (test?.type !== 'BinaryExpression' || tree.textOf(test.left) !== changedBy(update)?.name) {
    return undefined
  }
  const [wrong, right, step] = update.operator === '++' ? ['>', '<', '--'] : ['<', '>', '++']
  if (!test.operator.startsWith(wrong)) return undefined
  const way = update.operator === '++' ? 'up' : 'down'
  const message = `This loop counts ${way}, with \`${update.operator}\`, but its question has \`${test.operator}\`, which is for counting the other way.`
  const turned = tree.textOf(update).replace(update.operator, step)
  return [
    guess({ ...spanOf(test), message, fix: replacing(operatorOf(tree, test), right) }),
    guess({ ...spanOf(update), message, fix: replacing(spanOf(update), turned) }),
  ]
}

/** With `var`, or with no word at all, a loop inside another can use the same variable. */
export const sharedCounter: Check = (node, { tree }) => {
  const counter = counterOf(node)
  if (node.type !== 'ForStatement' || !counter) return undefined
  const isShared = (other: Identifier | undefined) =>
    other?.name === counter.name && tree.variableOf(other) === tree.variableOf(counter)
  let outer = tree.enclosing(node, isLoop)
  while (outer && !isShared(counterOf(outer))) outer = tree.enclosing(outer, isLoop)
  if (!outer) return undefined
  const message = `This loop and the one round it share one counter, ${quote(counter.name)}, so each upsets the other’s count. Make this one’s with \`let\`.`
  const fix = replacing({ from: node.init?.start ?? 0, to: counter.start }, 'let ', 'Use `let`')
  return { ...spanOf(counter), message, fix }
}

/** A `while` asks about a variable, and nothing in it can change the answer. */
export const counterNeverChanges: Check = (node, { tree }) => {
  if (node.type !== 'WhileStatement' || node.body.type !== 'BlockStatement') return undefined
  const asked = tree.within(node.test)
  if (asked.some(({ type }) => /^(Call|Member|Update|Assignment)Expression$/.test(type))) {
    return undefined
  }
  const variables = new Set(asked.flatMap((part) => tree.variableOf(part) ?? []))
  const mayEndIt = (part: AnyNode) => {
    const changed = changedBy(part)
    const variable = changed && tree.variableOf(changed)
    const callsOwn = part.type === 'CallExpression' && tree.variableOf(part.callee)
    const changesFromAfar = callsOwn && [...variables].some((each) => isSetInFunction(tree, each))
    return isJump(part) || changesFromAfar || (variable !== undefined && variables.has(variable))
  }
  const [first] = variables
  if (!first || tree.within(node.body).some(mayEndIt)) return undefined

  const { name } = first
  const made = first.defs[0]?.node as AnyNode | undefined
  const start = made?.type === 'VariableDeclarator' ? made.init : undefined
  const goesDown = node.test.type === 'BinaryExpression' && /^>|^!=/.test(node.test.operator)
  const steps =
    start?.type === 'CallExpression' && node.test.type !== 'BinaryExpression'
      ? [`${name} = ${tree.textOf(start)};`]
      : (goesDown ? ['--', '++'] : ['++', '--']).map((sign) => `${name}${sign};`)
  return steps.map((step) => ({
    ...spanOf(node.test),
    message: `Nothing in this loop changes ${quote(name)}, so the answer to its question stays the same.`,
    ...addingToEnd(tree, node, step),
  }))
}

function isSetInFunction(tree: Tree, { references }: Variable): boolean {
  // A variable with more uses than this gets the benefit of the doubt, which keeps the check quick.
  if (references.length > 100) return true
  return references.some(
    (use) => use.isWrite() && !use.init && tree.enclosing(use.identifier as AnyNode, isFunction),
  )
}

function addingToEnd(tree: Tree, { body }: Loop, line: string): Pick<Finding, 'fix'> {
  const last = tree.childrenOf(body).at(-1)
  const indent = last ? indentAt(tree.text, last.start) : `${indentAt(tree.text, body.start)}  `
  const at = last?.end ?? body.start + 1
  return { fix: inserting(at, `\n${indent}${line}`, `Add ${quote(line)}`) }
}

export const inForOf: Check = (node, { tree }) => {
  if (node.type !== 'ForInStatement') return undefined
  const gap = tree.text.slice(node.left.end, node.right.start)
  const from = node.left.end + gap.indexOf('in')
  const span = { from, to: from + 'in'.length }
  const message =
    '`in` goes through the places of an array: 0, 1, 2 and so on. To go through its items, write `of`.'
  return { ...span, message, fix: replacing(span, 'of') }
}

/** While the second loop waits, what the first one waited for can come back. */
export const twoWaitingLoops: Check = (node, { tree, parent }) => {
  if (node.type !== 'WhileStatement' || !isStatementList(parent)) return undefined
  const next = tree.nextTo(node)
  const bodyOf = ({ body }: Loop) => tree.textOf(body).replace(/[\s{};]/g, '')
  if (next?.type !== 'WhileStatement' || bodyOf(next) !== bodyOf(node)) return undefined
  const edits = [
    insertion(node.test.end, ` || ${tree.textOf(next.test)}`),
    removal({ from: node.end, to: next.end }),
  ]
  const message =
    'While this loop goes round, the question of the loop before it can become true again. Ask both in one loop, with `||` between them.'
  return { from: next.start, to: next.body.start, message, fix: editing('Join the loops', edits) }
}

/** If a `while` comes next, `for (…) do { … }` is valid JavaScript that means something else. */
export const doAfterHead: Check = (node, { tree, parent }) => {
  if (node.type !== 'DoWhileStatement' || !parent || isStatementList(parent)) return undefined
  if (tree.nextTo(parent)?.type !== 'BlockStatement') return undefined
  return needlessWord({ from: node.start, to: node.start + 'do'.length }, 'do')
}
