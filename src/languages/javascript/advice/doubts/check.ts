import type { AnyNode, Identifier } from 'acorn'
import type { CommandInfo } from '../../../../games/kit/course'
import type { Span } from '../../../../shared/programs'
import type { Finding } from '../../../../judge/advice/finding'
import type { Tree, Variable } from '../../analysis/tree'

export interface Surroundings {
  readonly tree: Tree
  readonly parent: AnyNode | undefined
  readonly commands: readonly CommandInfo[]
  /** The level's command that a node names, unless the program has its own of that name. */
  readonly commandAt: (node: AnyNode) => CommandInfo | undefined
}

/** Looks at one node. Several findings are other ways to mend one doubt, the most likely first. */
export type Check = (node: AnyNode, around: Surroundings) => Finding | Finding[] | undefined

const isNotLogical = ({ type }: AnyNode) => type !== 'LogicalExpression'

/** Whether a node's value is taken as true or false. */
export function isAsked(tree: Tree, node: AnyNode): boolean {
  const asker = tree.enclosing(node, isNotLogical)
  if (asker?.type === 'UnaryExpression') return asker.operator === '!'
  const test = asker && 'test' in asker && asker.type !== 'SwitchCase' ? asker.test : undefined
  return test ? test.start <= node.start && node.end <= test.end : false
}

export function operatorOf(tree: Tree, node: { left: AnyNode; operator: string }): Span {
  const from = tree.text.indexOf(node.operator, node.left.end)
  return { from, to: from + node.operator.length }
}

export function isCallee(tree: Tree, node: AnyNode): boolean {
  const parent = tree.parentOf(node)
  return parent?.type === 'CallExpression' && parent.callee === node
}

/** The name that a node changes, as `n = 1` and `n++` do. */
export function changedBy(node: AnyNode | null | undefined): Identifier | undefined {
  const changed =
    node?.type === 'UpdateExpression'
      ? node.argument
      : node?.type === 'AssignmentExpression' && node.left
  return changed && changed.type === 'Identifier' ? changed : undefined
}

/** The variable that a `for` makes or sets in its first part. */
export function counterOf(loop: AnyNode): Identifier | undefined {
  if (loop.type !== 'ForStatement') return undefined
  const { init } = loop
  const made = init?.type === 'VariableDeclaration' ? init.declarations[0]?.id : changedBy(init)
  return made?.type === 'Identifier' ? made : undefined
}

/** The variable that a node makes, if it is the first to make it. So each is looked at once. */
export function madeAt(tree: Tree, node: AnyNode): Variable | undefined {
  const variable = tree.variableOf(node)
  return variable?.identifiers[0] === (node as unknown) ? variable : undefined
}
