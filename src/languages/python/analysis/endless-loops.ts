import {
  calledName,
  enclosing,
  is,
  isRead,
  within,
  type Commands,
  type Node,
  type Tree,
} from './tree'

/** Whether a loop that has gone round for a long time is sure to go on for ever. In doubt, it is not. */
export function isEndless(tree: Tree, loop: Node, commands: Commands): boolean {
  if (!is(loop, 'While')) return false
  const repeated = within(loop)
  const leaves = (node: Node) =>
    is(node, 'Return', 'Yield', 'Raise', 'Assert') ||
    (is(node, 'Break') && enclosing(node, 'For', 'While') === loop)
  if (repeated.some(leaves)) return false

  function kindOf(node: Node) {
    if (!is(node, 'Call')) return []
    const name = tree.variableOf(node.func) ? '' : (calledName(node) ?? '')
    return commands.get(name)?.kind ?? (name === 'print' || name === 'range' ? [] : 'unknown')
  }
  const calls = new Set(repeated.flatMap(kindOf))
  const acts = calls.has('action')
  // A loop that keeps count may be waiting to give the command that ends the game.
  if (calls.has('unknown') || (acts && repeated.some((node) => is(node, 'Assign', 'AugAssign'))))
    return false

  const changed = new Set(
    repeated.filter((node) => !isRead(node)).map((node) => tree.variableOf(node)),
  )
  const changesAPart = repeated.some((node) => is(node, 'Subscript', 'Attribute'))
  function isFixed(node: Node): boolean {
    if (is(node, 'Constant')) return true
    if (is(node, 'Call')) return !acts && node.args.every(isFixed)
    if (is(node, 'UnaryOp', 'BinOp', 'BoolOp', 'Compare')) return node.children.every(isFixed)
    return is(node, 'Name') && !changed.has(tree.variableOf(node)) && !changesAPart
  }
  return isFixed(loop.test)
}
