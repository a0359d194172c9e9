import { quote, replacing } from '../../../../judge/advice/finding'
import { is, spanOf } from '../../analysis/tree'
import type { Check } from './check'

/** Such as `shirt == 4 or 7`, which is always true. */
export const halfAComparison: Check = (node, { tree }) => {
  const [first, second] = node.children
  if (
    !is(node, 'BoolOp') ||
    !is(first, 'Compare') ||
    !is(second, 'Constant') ||
    typeof second.value === 'boolean'
  )
    return undefined
  const whole = tree.text.slice(first.from, first.children.at(-1)?.from) + tree.textOf(second)
  const message = `Each side of an \`and\` or an \`or\` is a whole question. Write ${quote(whole)}.`
  return { ...spanOf(second), message, fix: replacing(second, whole) }
}

export const quotedAnswer: Check = (node) => {
  if (
    !is(node, 'Constant') ||
    !is(node.parent, 'Compare') ||
    !/^(true|false)$/i.test(String(node.value))
  )
    return undefined
  if (typeof node.value !== 'string') return undefined
  const answer = /^t/i.test(node.value) ? 'True' : 'False'
  return {
    ...spanOf(node),
    message: `An answer is not text. Write \`${answer}\`, with no quotes.`,
    fix: replacing(node, answer),
  }
}
