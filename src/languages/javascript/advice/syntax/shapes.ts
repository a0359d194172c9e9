import {
  editing,
  insertion,
  inserting,
  quote,
  replacing,
  shorten,
  sure,
  type Finding,
} from '../../../../judge/advice/finding'
import type { Token } from '../../analysis/parse'
import {
  comparingWithOneSign,
  earlySemicolon,
  elseWithCondition,
  missingFunctionWord,
  needlessWord,
} from '../common-mistakes'
import { KEYWORDS } from '../spelling'
import { isWord, pairUp, takesCondition, type Diagnosis } from './diagnosis'

// Mistakes in the first line of an `if`, a loop or a function.

export const emptyCondition: Diagnosis = ({ token, before: [open, keyword] }) => {
  if (token?.text !== ')' || open?.text !== '(' || !takesCondition(keyword)) return undefined
  const message = `This \`${keyword.text}\` needs a question between its round brackets.`
  return { from: open.from, to: token.to, message }
}

/** What the palette leaves for the learner to type, by the tokens on either side of the gap. */
const GAPS: Record<string, string> = {
  '< ;': 'Something is missing after `<`. In a `for` loop, type how many times it goes round.',
  'function (': 'This function needs a name. Type one before its round brackets.',
  'of )': 'This loop needs an array. Type its name after `of`.',
  '&& )': '`&&` needs a question on each side.',
  '|| )': '`||` needs a question on each side.',
}

export const unfilledGap: Diagnosis = ({ token, before: [last] }) => {
  const message = GAPS[`${last?.text} ${token?.text}`]
  return message && last && token ? { from: last.from, to: token.to, message } : undefined
}

export const bareCondition: Diagnosis = ({ token, before: [keyword], line }) => {
  if (!token || token.text === '(' || !takesCondition(keyword)) return undefined
  const message = `The question after \`${keyword.text}\` goes in round brackets, \`(\` and \`)\`.`
  const brace = line.findIndex(({ text, from }) => text === '{' && from >= token.from)
  const last = brace < 0 ? line.at(-1) : line[brace - 1]
  if (!last || last.from < token.from) return { ...keyword, message }
  const edits = [
    { from: token.from, to: token.from, insert: '(' },
    { from: last.to, to: last.to, insert: ')' },
  ]
  return { from: keyword.from, to: last.to, message, fix: { label: 'Add the brackets', edits } }
}

export const elseThatAsks: Diagnosis = ({ token, line }) => {
  const keyword = line.find(({ text }, index) => text === 'else' && line[index + 1]?.text === '(')
  return keyword && token?.text === '{' ? elseWithCondition(keyword.from) : undefined
}

export const strayElse: Diagnosis = ({ token, before }) => {
  if (token?.text !== 'else') return undefined
  const semicolon = before.find(({ text }, index) => {
    const [next, previous] = [before[index - 1]?.text, before[index + 1]?.text]
    return text === ';' && (index === 0 ? previous === '}' : next === '{' && previous === ')')
  })
  if (semicolon) return earlySemicolon(semicolon.from, 'if')
  return { ...token, message: 'An `else` must come straight after the `}` of an `if`.' }
}

export const storesInAnswer: Diagnosis = ({ reason, line, at }) => {
  const sign = line.find(({ text, from }) => text === '=' && from > at)
  const asks = reason === 'Assigning to rvalue' && line.some(takesCondition)
  return asks && sign ? comparingWithOneSign(sign.from) : undefined
}

export const borrowedLoop: Diagnosis = ({ line: [word] }) =>
  word && /^(repeat|loop|until|forever)$/i.test(word.text)
    ? {
        ...word,
        message: `JavaScript has no \`${word.text}\`. Its loops start with \`while\` or \`for\`.`,
      }
    : undefined

export const countOnlyFor: Diagnosis = ({ token, before: [count, open, keyword] }) => {
  if (token?.text !== ')' || !count || open?.text !== '(' || keyword?.text !== 'for')
    return undefined
  const head = `let i = 0; i < ${count.text}; i++`
  const message = `A \`for\` loop counts for itself, and needs three parts: \`${shorten(head)}\`.`
  return { ...count, message, fix: replacing(count, head, 'Write the three parts') }
}

export const ifElse: Diagnosis = ({ token, before: [keyword] }) => {
  if (token?.text !== 'else' || keyword?.text !== 'if') return undefined
  const span = { from: keyword.from, to: token.to }
  const message = 'These two words are the wrong way round. Write `else if`.'
  return sure({ ...span, message, fix: replacing(span, 'else if') })
}

/** Such as `while (a) do {` and `if (a) then {`. */
export const wordBeforeBlock: Diagnosis = ({ tokens, at }) => {
  const words = tokens.filter(({ text }, index) => {
    const [previous, next] = [tokens[index - 1]?.text, tokens[index + 1]?.text]
    return (text === 'do' || text === 'then') && previous === ')' && next === '{'
  })
  const word = words.find(({ from }) => from <= at)
  return word && needlessWord(word, word.text, words)
}

/** Such as `while (a()) && (b()) {`. */
export const conditionInTwoParts: Diagnosis = ({ token, before: [close], line, tokens }) => {
  if (!token || !/^(&&|\|\||[<>]=?|[=!]==?)$/.test(token.text) || !close) return undefined
  const open = pairUp(tokens, '()').get(close)
  const keyword = open && line[line.indexOf(open) - 1]
  const rest = line.slice(line.indexOf(token))
  const brace = rest.findIndex(({ text }) => text === '{')
  const last = rest.at(brace < 0 ? -1 : brace - 1)
  if (!open || !last || !takesCondition(keyword)) return undefined
  const message = `The whole question after \`${keyword.text}\` goes in one pair of round brackets, with the \`${token.text}\` inside them.`
  const edits = [insertion(open.from, '('), insertion(last.to, ')')]
  return { ...token, message, fix: editing('Add the brackets', edits) }
}

const THREE_PARTS = 'A `for` has three parts, with `;` between them'

export const forWithTwoParts: Diagnosis = ({ tokens, line, text }) => {
  const keyword = line.find((token) => token.text === 'for')
  const open = keyword && line[line.indexOf(keyword) + 1]
  const close = open && pairUp(tokens, '()').get(open)
  if (!open || !close) return undefined
  const head = line.filter(({ from }) => from > open.from && from < close.from)
  const [semicolon, another] = head.filter((token) => token.text === ';')
  const counter = head.find((token) => isWord(token) && !/^(let|var|const)$/.test(token.text))
  if (!semicolon || another || !counter) return undefined

  const span = { from: keyword.from, to: close.to }
  const name = shorten(counter.text)
  const adding = (at: number, insert: string, advice: string): Finding => ({
    ...span,
    message: `${THREE_PARTS}. ${advice}`,
    fix: inserting(at, insert, `Add ${quote(insert.replace(/^; |; $/g, '').trim())}`),
  })
  const startsPart = (token: Token, index: number) =>
    token.text === counter.text && /^[\w)\]]/.test(head[index - 1]?.text ?? '') && token !== counter
  const unparted = head.findIndex(startsPart)
  const previous = head[unparted - 1]
  if (previous) return adding(previous.to, ';', `One is missing after ${quote(previous.text)}.`)
  const [first, second] = text.slice(open.to, close.from).split(';')
  if (/[<>]/.test(first ?? '')) {
    const advice = `The first makes the counter, as in \`let ${name} = 0\`.`
    return sure(adding(open.to, `let ${counter.text} = 0; `, advice))
  }
  if (/\+\+|--|[-+]=/.test(second ?? '')) {
    const message = `${THREE_PARTS}. The middle one asks whether to go on, as in \`${name} < 3\`.`
    return { ...span, message }
  }
  const step = second?.includes('>') ? '--' : '++'
  const advice = `The last one counts, as in \`${name}${step}\`.`
  return sure(adding(close.from, `; ${counter.text}${step}`, advice))
}

export const functionWithoutBrackets: Diagnosis = ({ token, before: [name, keyword] }) => {
  if (token?.text !== '{' || !isWord(name) || keyword?.text !== 'function') return undefined
  const message = `A function needs round brackets after its name: ${quote(`${name.text}()`)}.`
  return sure({ ...name, message, fix: inserting(name.to, '()', 'Add `()`') })
}

/** Such as `dodge() {`. */
export const functionWithoutKeyword: Diagnosis = ({
  token,
  before,
  line: [name, open],
  commands,
}) => {
  if (token?.text !== '{' || before[0]?.text !== ')' || open?.text !== '(') return undefined
  if (!isWord(name) || [...KEYWORDS, ...commands].includes(name.text)) return undefined
  return missingFunctionWord({ from: name.from, to: name.from }, name.text)
}
