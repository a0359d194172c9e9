import { editing, indentAt, insertion, quote, replacing } from '../../../../judge/advice/finding'
import { is, isRead, spanOf, within, type Node } from '../../analysis/tree'
import type { Check } from './check'

export const counterNeverChanges: Check = (node, { tree }) => {
  if (!is(node, 'While') || !is(node.test, 'Compare') || !/^Lt/.test(node.test.ops.join()))
    return undefined
  const [counter] = node.test.children
  const variable = counter && tree.variableOf(counter)
  const last = node.body.at(-1)
  if (
    !variable ||
    !last ||
    within(node).some((part) => tree.variableOf(part) === variable && !isRead(part))
  )
    return undefined
  const line = `${variable.name} += 1`
  const message = `Nothing in this loop changes ${quote(variable.name)}. Does it need ${quote(line)}?`
  const added = insertion(last.to, `\n${indentAt(tree.text, last.from)}${line}`)
  return { ...spanOf(counter), message, fix: editing(`Add ${quote(line)}`, [added]) }
}

/** Each waits for one thing, and meanwhile the other can come back. */
export const twoWaitingLoops: Check = (node, { tree }) => {
  const waits = (loop: Node | undefined) =>
    is(loop, 'While') && loop.body.map((line) => tree.textOf(line)).join() === 'wait()'
  const siblings = waits(node) ? (node.parent?.children ?? []) : []
  const next = siblings[siblings.indexOf(node) + 1]
  if (!is(node, 'While') || !is(next, 'While') || !waits(next)) return undefined
  const message =
    'While the second loop waits, the first thing can come back. One loop must ask both questions, with `or`.'
  return {
    ...tree.headOf(node),
    message,
    fix: replacing({ from: node.test.to, to: next.test.from }, ' or ', 'Join the loops'),
  }
}
