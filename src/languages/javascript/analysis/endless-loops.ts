import type { AnyNode } from 'acorn'
import type { Command } from '../../../games/kit/course'
import { isLoop, type Loop, type Tree } from './tree'

/** Whether a loop that has gone round for a long time is sure to go on for ever. In doubt, it is not. */
export function isEndless(tree: Tree, loop: Loop, commands: readonly Command[]): boolean {
  if (!('test' in loop)) return false
  const firstRound = ('init' in loop && loop.init?.end) || loop.start
  const repeats = ({ start, end }: AnyNode) => start >= firstRound && end <= loop.end
  const repeated = tree.nodes.filter(repeats)
  const has = (type: RegExp) => repeated.some((node) => type.test(node.type))
  const mayThrow = tree.nodes.some(({ type }) => type === 'ThrowStatement')
  if (mayThrow || has(/^(Return|Yield)/) || repeated.some((node) => jumpsOut(tree, node, loop)))
    return false

  function kindOf(callee: AnyNode): Command['kind'] | 'print' | 'unknown' {
    const name = tree.textOf(callee)
    const command = tree.isFree(callee) ? commands.find((each) => each.name === name) : undefined
    return command?.kind ?? (name === 'console.log' ? 'print' : 'unknown')
  }
  const calls = new Set(repeated.flatMap((node) => ('callee' in node ? kindOf(node.callee) : [])))
  const acts = calls.has('action')
  // A loop that keeps count may be waiting to give the command that ends the game.
  if (calls.has('unknown') || (acts && has(/^(Assignment|Update)/))) return false

  const othersRunMeanwhile = has(/^Await/)
  function isFixed(node: AnyNode): boolean {
    if (node.type === 'Literal') return true
    if (node.type === 'CallExpression') return !acts && node.arguments.every(isFixed)
    if (/^(Unary|Binary|Logical)Expression$/.test(node.type))
      return tree.childrenOf(node).every(isFixed)
    const uses = tree.variableOf(node)?.references
    const changes = uses?.some((use) => use.isWrite() && repeats(use.identifier as AnyNode))
    return changes === false && !othersRunMeanwhile
  }
  return !loop.test || isFixed(loop.test)
}

function jumpsOut(tree: Tree, node: AnyNode, loop: Loop): boolean {
  if (node.type !== 'BreakStatement' && node.type !== 'ContinueStatement') return false
  if (node.label) return true
  if (node.type === 'ContinueStatement') return false
  for (const outer of tree.ancestorsOf(node))
    if (isLoop(outer) || outer.type === 'SwitchStatement') return outer === loop
  return false
}
