import { replacing, spanOf, type Finding } from '../programs/finding'
import type { Tree } from '../programs/tree'
import type { Attempt } from './attempt'

/** Explains an unknown name that its command would take as text, such as `go(north)`. */
export function explainUnquoted(tree: Tree, name: string, attempt: Attempt): Finding | undefined {
  for (const node of tree.nodes) {
    if (node.type !== 'CallExpression') continue
    const [value] = node.arguments
    if (value?.type !== 'Identifier' || value.name !== name || !tree.isFree(value)) continue
    if (!attempt.takes(tree.textOf(node.callee), name)) continue
    const message = `Text goes between quotes, like this: \`"${name}"\`.`
    return { ...spanOf(value), message, fix: replacing(spanOf(value), `"${name}"`) }
  }
  return undefined
}
