import {
  editing,
  endOfIndented,
  indentAt,
  insertion,
  replacing,
  replacingAll,
  spanOf,
} from '../../../../judge/advice/finding'
import {
  comparingWithOneSign,
  earlySemicolon,
  elseWithCondition,
  signsSwapped,
} from '../common-mistakes'
import { isLoop } from '../../analysis/tree'
import { isAsked, operatorOf, type Check } from './check'

export const emptyBody: Check = (node, { parent }) => {
  if (node.type !== 'EmptyStatement' || !parent) return undefined
  if (parent.type === 'IfStatement') {
    return earlySemicolon(node.start, parent.consequent === node ? 'if' : 'else')
  }
  return isLoop(parent)
    ? earlySemicolon(node.start, parent.type.startsWith('For') ? 'for' : 'while')
    : undefined
}

/** With its `{` on the next line, `else (question)` is valid JavaScript that means something else. */
export const elseThatAsks: Check = (node, { tree }) => {
  if (node.type !== 'IfStatement' || node.alternate?.type !== 'ExpressionStatement')
    return undefined
  const { start, end } = node.alternate
  const asks = tree.text[start] === '(' && tree.text.slice(end).trimStart().startsWith('{')
  return asks ? elseWithCondition(tree.text.lastIndexOf('else', start)) : undefined
}

export const storesInCondition: Check = (node, { tree }) => {
  if (node.type !== 'AssignmentExpression' || node.operator !== '=') return undefined
  if (!isAsked(tree, node)) return undefined
  return comparingWithOneSign(operatorOf(tree, node).from)
}

export const swappedOperator: Check = (node, { tree }) => {
  if (node.type !== 'AssignmentExpression' || node.operator !== '=') return undefined
  const { from } = operatorOf(tree, node)
  const [, sign] = /^=([+]|[-!](?= ))/.exec(tree.text.slice(from, from + 3)) ?? []
  if (!sign || node.right.type === 'UpdateExpression') return undefined
  return signsSwapped(from, sign)
}

/** `n => 3` is a function, which always counts as true. */
export const arrowAsComparison: Check = (node, { tree }) =>
  node.type === 'ArrowFunctionExpression' && isAsked(tree, node)
    ? signsSwapped(tree.text.indexOf('=>', node.start), '>')
    : undefined

export const indentedWithoutBraces: Check = (node, { tree: { text } }) => {
  if (node.type === 'DoWhileStatement' || (node.type === 'IfStatement' && node.alternate))
    return undefined
  const body = isLoop(node) ? node.body : node.type === 'IfStatement' ? node.consequent : undefined
  if (body?.type !== 'ExpressionStatement') return undefined
  if (!text.slice(node.start, body.start).includes('\n')) return undefined
  const end = endOfIndented(text, node.start)
  if (!/\n[ \t]*\w/.test(text.slice(body.end, end))) return undefined
  const to = text.slice(0, body.start).trimEnd().length
  const edits = [insertion(to, ' {'), insertion(end, `\n${indentAt(text, node.start)}}`)]
  const message = 'Only the first line under this belongs to it. Put them all between `{` and `}`.'
  return { from: node.start, to, message, fix: editing('Add the curly brackets', edits) }
}

export const quotedAnswer: Check = (node, { parent }) => {
  if (node.type !== 'Literal' || (node.value !== 'true' && node.value !== 'false')) return undefined
  if (parent?.type !== 'BinaryExpression' || !parent.operator.includes('=')) return undefined
  const message = `In quotes this is only text. An answer is \`${node.value}\`, with no quotes.`
  return { ...spanOf(node), message, fix: replacing(spanOf(node), node.value) }
}

export const commaInCondition: Check = (node, { tree }) => {
  if (node.type !== 'SequenceExpression' || !isAsked(tree, node)) return undefined
  const commas = node.expressions.slice(0, -1).map(({ end }) => {
    const from = tree.text.indexOf(',', end)
    return { from, to: from + 1 }
  })
  const message =
    'A comma does not join questions, so only the last one counts. Write `&&` for “and”, or `||` for “or”.'
  return ['&&', '||'].map((sign) => ({
    ...spanOf(node),
    message,
    fix: replacingAll(commas, ` ${sign}`, `Change it to \`${sign}\``),
  }))
}
