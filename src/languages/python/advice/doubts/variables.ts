import { editing, quote, replacing, replacingAll } from '../../../../judge/advice/finding'
import {
  is,
  isCalled,
  isRead,
  nameOf,
  parametersOf,
  placeOfName,
  spanOf,
  type Node,
} from '../../analysis/tree'
import { declaringGlobal } from '../lines'
import type { Check } from './check'

/** Such as `steps == 0`, `steps + 1` and `++steps`, as lines of their own. */
export const storesNothing: Check = (node, { tree }) => {
  if (!is(node, 'Expr')) return undefined
  const { value } = node
  const [left, right] = value.children
  const storing = (message: string, line: string) => ({
    ...spanOf(node),
    message: `${message} Write ${quote(line)}.`,
    fix: replacing(node, line),
  })
  if (/^\+\+\w+$/.test(tree.textOf(node)))
    return storing('Python has no `++`.', `${tree.textOf(node).slice(2)} += 1`)
  if (!is(left, 'Name') || !right) return undefined
  if (is(value, 'Compare') && value.ops.join() === 'Eq') {
    return storing(
      '`==` only compares, and one `=` stores a value.',
      `${left.id} = ${tree.textOf(right)}`,
    )
  }
  if (!is(value, 'BinOp') || !['Add', 'Sub'].includes(value.op)) return undefined
  return storing(
    'This works out a sum, but does not store it.',
    `${left.id} ${value.op === 'Add' ? '+' : '-'}= ${tree.textOf(right)}`,
  )
}

export const signsSwapped: Check = (node, { tree }) => {
  if (!is(node, 'Assign') || !tree.text.startsWith('=+', node.value.from - 1)) return undefined
  const span = { from: node.value.from - 1, to: node.value.from + 1 }
  return {
    ...span,
    message: '`=+` is the wrong way round. To add to a variable, write `+=`.',
    fix: replacing(span, '+='),
  }
}

/** A function, a variable or a parameter has taken a command's name. */
export const hidesCommand: Check = (node, { tree, commands }) => {
  const name = nameOf(node) ?? ''
  const { mentions = [] } = tree.variableOf(node) ?? {}
  if (!commands.has(name) || mentions.find((mention) => !isRead(mention)) !== node) return undefined
  const place = (mention: Node) => placeOfName(tree.text, mention, name)
  const message = `${quote(name)} is a command already, and this takes its name, so the command cannot be used. Choose another name.`
  const renaming = (own: readonly Node[]) => ({
    ...place(node),
    governs: spanOf(tree.root),
    message,
    fix: replacingAll(own.map(place), `my_${name}`, `Call yours ${quote(`my_${name}`)}`),
  })
  if (!is(node, 'FunctionDef')) return renaming(mentions.filter((mention) => !isCalled(mention)))
  // Which calls meant the function, and which the command? Each likely answer is tried.
  const fits = ({ parent }: Node) =>
    is(parent, 'Call') && parent.args.length === parametersOf(node).length
  const calls = mentions.filter((mention) => mention.from >= node.to && fits(mention))
  const fewer = calls.length <= MAX_CALLS_TO_SORT ? subsetsOf(calls) : [calls]
  return fewer.map((own) => renaming([node, ...own]))
}

const MAX_CALLS_TO_SORT = 5

/** The largest come first. */
const subsetsOf = (nodes: readonly Node[]): Node[][] =>
  nodes
    .reduce<Node[][]>(
      (subsets, node) => subsets.flatMap((subset) => [[...subset, node], subset]),
      [[]],
    )
    .sort((a, b) => b.length - a.length)

/** A function stores in a name of its own, where the one outside was meant. */
export const storesInItsOwn: Check = (node, { tree }) => {
  const variable = tree.variableOf(node)
  if (
    !is(variable?.scope, 'FunctionDef') ||
    variable.mentions[0] !== node ||
    !is(node.parent, 'Assign')
  )
    return undefined
  const { name, scope } = variable
  if (!tree.variables.some((other) => other.name === name && other.scope === tree.root))
    return undefined
  const line = quote(`global ${name}`)
  const message = `This makes a new ${quote(name)} that exists only inside the function. To change the one outside, begin the function with ${line}.`
  return {
    ...spanOf(node),
    message,
    fix: editing(`Add ${line}`, [declaringGlobal(tree.text, scope, name)]),
  }
}
