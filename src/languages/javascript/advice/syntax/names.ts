import {
  inserting,
  quote,
  removal,
  editing,
  replacing,
  replacingAll,
  sure,
} from '../../../../judge/advice/finding'
import type { Token } from '../../analysis/parse'
import { capitalised, KEYWORDS, misspelt, nearestNames, ownName } from '../spelling'
import { isWord, type Diagnosis } from './diagnosis'

const MAKERS = ['function', 'let', 'const', 'var']

const RESERVED =
  /^(break|case|catch|class|const|continue|debugger|default|delete|do|else|enum|export|extends|false|finally|for|if|import|in|instanceof|new|null|return|super|switch|this|throw|true|try|typeof|void|while|with|await)$/

/** What other languages write where JavaScript has `let` or `function`. */
const TYPES =
  /^(int|integer|float|double|long|number|bool|boolean|char|string|void|def|func|fun|fn)$/i

export const misspeltKeyword: Diagnosis = ({ tokens, before, token, commands }) => {
  // A slip in `else` or `function` can leave its own line valid, so earlier words are looked at too.
  const near = [...(token ? [token] : []), ...before.slice(0, 16)].filter(isWord)
  const isOwn = ({ text }: Token) =>
    tokens.some(
      (each, index) => each.text === text && MAKERS.includes(tokens[index - 1]?.text ?? ''),
    )
  return near.flatMap((word) => {
    if ([...KEYWORDS, ...commands, 'of', 'in'].includes(word.text) || isOwn(word)) return []
    if (/^(elseif|elsif|elif)$/i.test(word.text)) return misspelt(word, 'else if')
    return nearestNames(word.text, [...KEYWORDS, 'of', 'var']).map((meant) => misspelt(word, meant))
  })
}

/** Such as `int i = 0` and `void dodge() {`. */
export const typeBeforeName: Diagnosis = ({ token, before, after: [next] }) => {
  // JavaScript has a `void` of its own, so the parser gets as far as the `{`.
  const empty = token?.text === '{' && before.slice(0, 8).find(({ text }) => text === 'void')
  if (empty) return inPlaceOf(empty, 'function')
  const [word, previous] = before
  if (!word || !TYPES.test(word.text) || !isWord(token)) return undefined
  if (next?.text === '(') return inPlaceOf(word, 'function')
  const parameter = {
    ...word,
    message: `JavaScript needs no ${quote(word.text)} before a name.`,
    fix: replacing({ from: word.from, to: token.from }, '', `Take out ${quote(word.text)}`),
  }
  const isInHead = /^[(,]$/.test(previous?.text ?? '') && /^[),]$/.test(next?.text ?? '')
  return isInHead ? sure(parameter) : inPlaceOf(word, 'let')
}

function inPlaceOf(word: Token, keyword: 'let' | 'function') {
  const made = keyword === 'let' ? 'variable' : 'function'
  const message = `JavaScript does not make a ${made} with ${quote(word.text)}. Write \`${keyword}\`.`
  return sure({ ...word, message, fix: replacing(word, keyword) })
}

export const splitCommand: Diagnosis = ({ token, before: [first], commands }) => {
  if (!isWord(token) || !isWord(first)) return undefined
  const joined = first.text + token.text
  const [meant] = commands.includes(joined) ? [joined] : nearestNames(joined, commands)
  if (!meant) return undefined
  const span = { from: first.from, to: token.to }
  const message = `A command is one word, with no space in it: \`${meant}\`.`
  return { ...span, message, fix: replacing(span, meant) }
}

/** A name that is being made has a space or a hyphen in it. */
export const nameInParts: Diagnosis = ({ text, tokens, token, before: [first, maker], after }) => {
  if (!token || !isWord(first) || !MAKERS.includes(maker?.text ?? '')) return undefined
  const rest = [token, ...after.slice(0, 8)]
  const end = rest.findIndex((part) => !/^[-\p{L}\d_$]+$/u.test(part.text))
  const parts = [first, ...rest.slice(0, Math.max(end, 0))]
  const last = parts.at(-1) ?? first
  const span = { from: first.from, to: last.to }
  const sign = maker?.text === 'function' ? /^[({]$/ : /^[=;]$/
  if (last === first || last.text === '-' || !sign.test(rest[end]?.text ?? '')) return undefined

  const words = parts.filter((part) => part.text !== '-').map((part) => part.text)
  const joined = words.map((word, index) => (index > 0 ? capitalised(word) : word)).join('')
  const written = text.slice(span.from, span.to)
  const places = tokens
    .filter(({ from }) => text.startsWith(written, from))
    .map(({ from }) => ({ from, to: from + written.length }))
    .filter(({ from }, index, all) => from >= (all[index - 1]?.to ?? 0))
  const message = written.includes('-')
    ? `A name cannot have a hyphen in it, since that means “minus”. Write ${quote(joined)}.`
    : `A name is one word, with no space in it: ${quote(joined)}.`
  return sure({ ...span, message, fix: replacingAll(places, joined, 'Join the words') })
}

export const reservedName: Diagnosis = ({ text, tokens, token: word, before, after: [next] }) => {
  if (!word || !RESERVED.test(word.text)) return undefined
  if (!MAKERS.includes(before[0]?.text ?? '') && !isParameter(before)) return undefined
  if (!/^([=;(),]|of)$/.test(next?.text ?? '')) return undefined
  const name = ownName(word.text, text)
  const message = `JavaScript keeps the word \`${word.text}\` for itself, so it cannot be a name. Choose another name, such as \`${name}\`.`
  const places = tokens.filter((each) => each.text === word.text)
  return sure({ ...word, message, fix: replacingAll(places, name) })
}

function isParameter(before: readonly Token[]): boolean {
  const open = before.findIndex((token) => token.text !== ',' && !isWord(token))
  return before[open]?.text === '(' && before[open + 2]?.text === 'function'
}

export const nameStartsWithDigit: Diagnosis = ({ text, at, reason, before: [maker] }) => {
  if (reason !== 'Identifier directly after number' || !maker) return undefined
  const [, written, digits = '', rest = ''] = /^\s*((\d+)(\w+))/.exec(text.slice(maker.to)) ?? []
  if (!written || !MAKERS.includes(maker.text)) return undefined
  const places = Array.from(text.matchAll(/\w+/g))
    .filter(([word]) => word === written)
    .map(({ index }) => ({ from: index, to: index + written.length }))
  const message = `A name cannot start with a number. Try ${quote(rest + digits)}.`
  const from = at - digits.length
  return sure({
    from,
    to: from + written.length,
    message,
    fix: replacingAll(places, rest + digits),
  })
}

export const madeTwice: Diagnosis = ({ token, reason, before: [maker] }) => {
  if (!token || !reason.includes('already been declared')) return undefined
  if (!maker || !/^(let|const|var)$/.test(maker.text)) {
    return { ...token, message: `The name ${quote(token.text)} is taken already. Choose another.` }
  }
  const message = `${quote(token.text)} has been made already. To change it, leave out the \`${maker.text}\`.`
  const edits = [removal({ from: maker.from, to: token.from })]
  return sure({ ...token, message, fix: editing(`Take out \`${maker.text}\``, edits) })
}

export const madeWithoutStoring: Diagnosis = ({ token, before: [name, maker] }) => {
  if (!token || !isWord(name) || !/^(let|const|var)$/.test(maker?.text ?? '')) return undefined
  const message = `To give ${quote(name.text)} its first value, write one \`=\`.`
  if (/^(===?|:|<)$/.test(token.text)) return { ...token, message, fix: replacing(token, '=') }
  const isValue = /^[\d["']/.test(token.text)
  return isValue ? { ...token, message, fix: inserting(token.from, '= ', 'Add `=`') } : undefined
}
