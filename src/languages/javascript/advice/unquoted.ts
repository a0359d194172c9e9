import type { UnknownName } from './errors/unknown-names'
import { quote, replacingAll, spanOf, sure, type Finding } from '../analysis/finding'
import type { Attempt } from '../../../judge/attempt'

/** Explains an unknown name that its command would take as text, such as `go(north)`. */
export function explainUnquoted({ tree, use, uses }: UnknownName, attempt: Attempt): Finding[] {
  const call = tree.parentOf(use)
  if (call?.type !== 'CallExpression' || call.arguments[0] !== use) return []
  if (!attempt.takes(tree.textOf(call.callee), use.name)) return []
  const quoted = `"${use.name}"`
  const message = `Text goes between quotes, like this: ${quote(quoted)}.`
  return [sure({ ...spanOf(use), message, fix: replacingAll(uses.map(spanOf), quoted) })]
}
