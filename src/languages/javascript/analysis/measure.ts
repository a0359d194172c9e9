import type { AnyNode } from 'acorn'
import type { Shape } from '../../../games/kit/teaching'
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
  const written = [...influence.reachable].flatMap((node) => calledBy(node) ?? shapesOf(node))
  // A learner's function may be named `array` or `push`, which is not to use one.
  return new Set([
    ...written.filter((name) => !IDEA_NAMES.includes(name)),
    ...pairsOf(tree, influence),
    ...ideasOf(tree, influence),
  ])
}

const calledBy = (node: AnyNode): string | undefined =>
  node.type === 'CallExpression' && node.callee.type === 'Identifier' ? node.callee.name : undefined

/** A call is in a shape if it is written there, or in a function that is called from there. */
function pairsOf(tree: Tree, influence: Influence): string[] {
  const inside = new Map<Shape, Set<AnyNode>>()
  for (const node of influence.reachable) {
    for (const shape of enclosingShapesOf(node)) {
      inside.set(shape, (inside.get(shape) ?? new Set<AnyNode>()).add(node))
    }
  }
  return [...inside].flatMap(([shape, nodes]) => {
    for (const node of nodes) {
      const parts = [...tree.childrenOf(node), influence.functionUsedAt(node)]
      for (const part of parts) if (part && influence.reachable.has(part)) nodes.add(part)
    }
    return [...nodes].flatMap((node) => calledBy(node) ?? []).map((name) => `${name} in ${shape}`)
  })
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
