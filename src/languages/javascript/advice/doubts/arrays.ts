import { editing, quote, removal, replacing, spanOf } from '../../../../judge/advice/finding'
import { methodOf } from '../../analysis/influence'
import { nearestNames } from '../spelling'
import { isCallee, type Check } from './check'

const METHODS = ['push', 'pop', 'shift', 'includes', 'indexOf', 'forEach', 'reverse', 'slice']

/** What other languages call an array's parts. */
const OTHER_NAMES: Readonly<Record<string, RegExp>> = {
  push: /^(append|add|insert|put|push_?back)$/i,
  length: /^(len|size|count)$/i,
  includes: /^(contains|has)$/i,
}

/** Such as `runs.push = 3` and `runs.push[3]`. */
export const pushNotCalled: Check = (node, { tree, parent }) => {
  if (node.type !== 'MemberExpression' || tree.textOf(node.property) !== 'push') return undefined
  const value =
    parent?.type === 'AssignmentExpression' && parent.left === node
      ? parent.right
      : parent?.type === 'MemberExpression' && parent.computed && parent.property
  if (!parent || !value) return undefined
  const call = `${tree.textOf(node)}(${tree.textOf(value)})`
  const message = `\`push\` takes its value in round brackets, with nothing before them. Write ${quote(call)}.`
  return { ...spanOf(parent), message, fix: replacing(spanOf(parent), call) }
}

export const pushStored: Check = (node, { tree }) => {
  if (node.type !== 'AssignmentExpression' || methodOf(node.right) !== 'push') return undefined
  const name = tree.textOf(node.left)
  if (!tree.textOf(node.right).startsWith(`${name}.push`)) return undefined
  const message = `\`push\` changes ${quote(name)} itself, and gives back only a number. Leave out ${quote(`${name} =`)}.`
  const edits = [removal({ from: node.start, to: node.right.start })]
  return { ...spanOf(node), message, fix: editing(`Take out ${quote(`${name} =`)}`, edits) }
}

/** No reading can be sure that the value is an array, so only a trial tells. */
export const unknownPart: Check = (node, { tree, parent }) => {
  if (node.type !== 'MemberExpression' || node.computed || !parent) return undefined
  const written = tree.textOf(node.property)
  const isCalled = isCallee(tree, node)
  if (written === 'length' && isCalled) {
    const message = '`length` is a number, so it has no round brackets after it.'
    const fix = replacing({ from: node.end, to: parent.end }, '', 'Take out the brackets')
    return { ...spanOf(node.property), message, fix }
  }
  if (written in Array.prototype) return undefined
  const known = tree.textOf(node.object) === 'console' ? ['log'] : ['length', ...METHODS]
  const meant = known.find((name) => OTHER_NAMES[name]?.test(written))
  return (meant ? [meant] : nearestNames(written, known)).map((name) => {
    const span = spanOf(node.property)
    const to = name === 'length' && isCalled ? parent.end : span.to
    const message = `${quote(tree.textOf(node.object))} has no ${quote(written)}. Did you mean \`${name}\`?`
    return { ...span, message, fix: replacing({ ...span, to }, name) }
  })
}
