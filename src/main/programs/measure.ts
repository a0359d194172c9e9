import type { AnyNode } from 'acorn'
import type { Shape } from '../../games/kit/teaching'
import { IDEA_NAMES, ideasOf } from './ideas'
import { Influence } from './influence'
import { isFunction } from './reach'
import { isStatement, type Tree } from './tree'

/** Printing is not counted, so that looking for a bug costs no star. */
export function countStatements(tree: Tree): number {
  const prints = (node: AnyNode) =>
    node.type === 'ExpressionStatement' && /^console\.\w+\(/.test(tree.textOf(node))
  // Commas can join any number of commands into what JavaScript calls one statement.
  const weigh = (node: AnyNode) =>
    node.type === 'ExpressionStatement' && node.expression.type === 'SequenceExpression'
      ? node.expression.expressions.length
      : 1
  return tree.nodes
    .filter((node) => isStatement(tree, node) && !prints(node))
    .reduce((sum, node) => sum + weigh(node), 0)
}

/** The shapes, ideas and calls in the parts of a program that can run, and pairs such as `wait in while`. */
export function featuresOf(tree: Tree): Set<string> {
  const influence = new Influence(tree)
  const written = [...influence.reachable].flatMap((node) => {
    if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return shapesOf(node)
    const { name } = node.callee
    const around = Array.from(tree.ancestorsOf(node)).flatMap(enclosingShapesOf)
    return [name, ...around.map((shape) => `${name} in ${shape}`)]
  })
  // A learner's function may be named `array` or `push`, which is not to use one.
  return new Set([
    ...written.filter((name) => !IDEA_NAMES.includes(name)),
    ...ideasOf(tree, influence),
  ])
}

function enclosingShapesOf(node: AnyNode): Shape[] {
  if (node.type === 'ForStatement') return ['for']
  if (node.type === 'ForOfStatement') return ['for of']
  return isFunction(node) ? ['function'] : shapesOf(node)
}

function shapesOf(node: AnyNode): Shape[] {
  if (node.type === 'WhileStatement' || node.type === 'DoWhileStatement') return ['while']
  if (node.type !== 'IfStatement') return []
  if (!node.alternate) return ['if']
  return ['if', node.alternate.type === 'IfStatement' ? 'else if' : 'else']
}
