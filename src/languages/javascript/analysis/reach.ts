import type { AnyNode } from 'acorn'
import type { Tree, Variable } from './tree'

const FUNCTIONS = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'] as const
export type FunctionNode = Extract<AnyNode, { type: (typeof FUNCTIONS)[number] }>

export const isFunction = (node: AnyNode): node is FunctionNode =>
  FUNCTIONS.some((type) => type === node.type)

export const isJump = ({ type }: AnyNode): boolean =>
  /^(Return|Break|Continue|Throw)Statement$/.test(type)

/** The variable that a function is called by, if it has one. */
export function nameOf(tree: Tree, node: FunctionNode): Variable | undefined {
  const holder = node.type === 'FunctionDeclaration' ? node : tree.parentOf(node)
  const names = holder?.type === 'FunctionDeclaration' || holder?.type === 'VariableDeclarator'
  return names && holder.id ? tree.variableOf(holder.id) : undefined
}

/** The nodes that may run: not in a function that is never named, after a jump or under `if (false)`. */
export function reachableNodes(tree: Tree): Set<AnyNode> {
  const waiting = new Map<Variable | undefined, AnyNode>()
  for (const node of tree.nodes.filter(isFunction)) waiting.set(nameOf(tree, node), node)
  waiting.delete(undefined)
  const named = new Set(waiting.values())

  // A set is walked to its end even as it grows, so a long chain of calls needs no deep stack.
  const reached = new Set<AnyNode>([tree.root])
  for (const node of reached) {
    const called = waiting.get(tree.variableOf(node))
    const idle = tree.parentOf(node)?.type === 'ExpressionStatement'
    if (called && tree.isRead(node) && !idle) reached.add(called)
    for (const child of childrenThatRun(tree, node)) if (!named.has(child)) reached.add(child)
  }
  return reached
}

function childrenThatRun(tree: Tree, node: AnyNode): readonly AnyNode[] {
  const children = tree.childrenOf(node)
  if (node.type === 'BlockStatement' || node.type === 'Program') {
    const jump = children.findIndex(isJump)
    return jump < 0 ? children : children.slice(0, jump + 1)
  }
  const skipped = skippedBranch(node)
  return children.filter((child) => child !== skipped)
}

function skippedBranch(node: AnyNode): AnyNode | null | undefined {
  if (node.type === 'IfStatement' && node.test.type === 'Literal') {
    return node.test.value ? node.alternate : node.consequent
  }
  const loops = node.type === 'WhileStatement' || node.type === 'ForStatement'
  return loops && node.test?.type === 'Literal' && !node.test.value ? node.body : undefined
}
