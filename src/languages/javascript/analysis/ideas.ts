import type { AnyNode } from 'acorn'
import { NESTED_LOOP, type Shape } from '../../../games/kit/teaching'
import { methodOf, type Influence } from './influence'
import { isFunction, nameOf } from './reach'
import { isLoop, type Tree } from './tree'

interface Analysis {
  readonly tree: Tree
  readonly influence: Influence
}

type Test = (node: AnyNode, analysis: Analysis) => boolean

const ITEM_METHODS = /^(at|shift|pop|forEach|map|filter|find|findLast|some|every|reduce)$/

const matters = (name: AnyNode, { tree, influence }: Analysis): boolean => {
  const variable = tree.variableOf(name)
  return variable !== undefined && influence.variables.has(variable)
}

/** Such as `for (let i = 0; i < 1; i++)`. */
function goesRoundOnceAtMost(loop: AnyNode): boolean {
  if (loop.type !== 'ForStatement' || loop.init?.type !== 'VariableDeclaration') return false
  const { test } = loop
  const start = loop.init.declarations[0]?.init
  if (start?.type !== 'Literal' || test?.type !== 'BinaryExpression') return false
  if (test.right.type !== 'Literal') return false
  const gap = Math.abs(Number(test.right.value) - Number(start.value))
  return gap + Number(/^[<>]=$/.test(test.operator)) <= 1
}

/** A loop whose only work is its own counting has no body that acts. */
const repeats: Test = (node, { influence }) =>
  isLoop(node) && influence.acting.has(node.body) && !goesRoundOnceAtMost(node)

/** The inner loop may be in a function that the outer one calls. */
function nestsLoops(analysis: Analysis): boolean {
  const { tree, influence } = analysis
  const outward = (node: AnyNode) =>
    isFunction(node) && nameOf(tree, node) ? influence.usesOf(node) : (tree.parentOf(node) ?? [])
  const loops = new Set(tree.nodes.filter((node) => repeats(node, analysis)))
  const around = new Set([...loops].flatMap(outward))
  for (const node of around) {
    if (loops.has(node)) return true
    for (const outer of [node].flatMap(outward)) around.add(outer)
  }
  return false
}

const joinsWith =
  (operator: string): Test =>
  (node, { tree, influence }) =>
    node.type === 'LogicalExpression' &&
    node.operator === operator &&
    influence.valued.has(node) &&
    [node.left, node.right].every(({ type }) => type !== 'Literal') &&
    tree.textOf(node.left) !== tree.textOf(node.right)

/** The counter of a `for` belongs to that idea, and not to this one. */
function isLoopHead(tree: Tree, node: AnyNode): boolean {
  const parent = tree.parentOf(node)
  return parent !== undefined && isLoop(parent) && parent.body !== node
}

const walksArray: Test = (node, analysis) =>
  node.type === 'ForOfStatement' &&
  repeats(node, analysis) &&
  (node.left.type === 'VariableDeclaration'
    ? node.left.declarations.some(({ id }) => id.type !== 'Identifier' || matters(id, analysis))
    : matters(node.left, analysis))

/** Each holds only for a node that has a say in what the program does. */
const IDEAS = {
  for: (node, analysis) => node.type === 'ForStatement' && repeats(node, analysis),
  [NESTED_LOOP]: (node, analysis) => node.type === 'Program' && nestsLoops(analysis),
  function: (node, { tree, influence }) =>
    isFunction(node) && nameOf(tree, node) !== undefined && influence.acting.has(node),
  parameter: (node, analysis) =>
    isFunction(node) &&
    node.params.some(
      (each, index) =>
        matters(each.type === 'AssignmentPattern' ? each.left : each, analysis) &&
        analysis.influence.valuesFor(node, index).length > 0,
    ),
  '&&': joinsWith('&&'),
  '||': joinsWith('||'),
  let: (node, analysis) =>
    node.type === 'VariableDeclaration' &&
    !isLoopHead(analysis.tree, node) &&
    node.declarations.some(({ id, init }) => matters(id, analysis) && !(init && isFunction(init))),
  '++': (node, { tree, influence }) =>
    (node.type === 'UpdateExpression' || node.type === 'AssignmentExpression') &&
    influence.valued.has(node) &&
    !isLoopHead(tree, node),
  return: (node, { influence }) =>
    node.type === 'ReturnStatement'
      ? Boolean(node.argument) && influence.valued.has(node)
      : isFunction(node) && node.expression && influence.valued.has(node.body),
  array: (node, analysis) =>
    walksArray(node, analysis) ||
    (analysis.influence.valued.has(node) &&
      (node.type === 'MemberExpression' ? node.computed : ITEM_METHODS.test(methodOf(node) ?? ''))),
  'for of': walksArray,
  push: (node, { influence }) => methodOf(node) === 'push' && influence.valued.has(node),
} satisfies Partial<Record<Shape | typeof NESTED_LOOP, Test>>

export const IDEA_NAMES = Object.keys(IDEAS)

/** The ideas that a program puts to work. One that is only written down does not count. */
export function ideasOf(tree: Tree, influence: Influence): string[] {
  const nodes = [...influence.reachable]
  return Object.entries<Test>(IDEAS)
    .filter(([, test]) => nodes.some((node) => test(node, { tree, influence })))
    .map(([idea]) => idea)
}
