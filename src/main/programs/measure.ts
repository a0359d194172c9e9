import type { AnyNode } from 'acorn'
import type { Shape } from '../../games/kit/teaching'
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

/** The shapes and the calls in a program, and pairs such as `wait in while`. */
export function featuresOf(tree: Tree): Set<string> {
  return new Set(
    tree.nodes.flatMap((node) => {
      if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return shapesOf(node)
      const { name } = node.callee
      const around = Array.from(tree.ancestorsOf(node)).flatMap(shapesOf)
      return [name, ...around.map((shape) => `${name} in ${shape}`)]
    }),
  )
}

function shapesOf(node: AnyNode): Shape[] {
  if (node.type === 'WhileStatement' || node.type === 'DoWhileStatement') return ['while']
  if (node.type !== 'IfStatement') return []
  if (!node.alternate) return ['if']
  return ['if', node.alternate.type === 'IfStatement' ? 'else if' : 'else']
}
