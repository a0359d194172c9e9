import {
  editing,
  guess,
  indentAt,
  insertion,
  inserting,
  lineAround,
  quote,
  replacing,
  shorten,
  sure,
} from '../../../../judge/advice/finding'
import { isCloser, type Token } from '../../analysis/parse'
import { isWord, type Diagnosis } from './diagnosis'
import { signsSwapped } from '../common-mistakes'

export const unfinishedText: Diagnosis = ({ text, at, reason }) => {
  const span = { from: at, to: lineAround(text, at).to }
  if (reason === 'Unterminated comment') {
    return { ...span, message: 'This comment never ends. Close it with `*/`.' }
  }
  if (reason === 'Unterminated regular expression') {
    const slash = { from: at - 1, to: at }
    return { ...slash, message: 'A comment starts with two slashes.', fix: replacing(slash, '//') }
  }
  if (!/^Unterminated (string|template)/.test(reason)) return undefined
  const message = 'This text needs a quote at its end, to match the one at its start.'
  const mark = text[at] ?? ''
  const length = text.slice(at, span.to).search(/[)\];]/)
  if (!`"'`.includes(mark)) return { ...span, message }
  const fix = inserting(length < 0 ? span.to : at + length, mark, 'Add the quote')
  return sure({ ...span, message, fix })
}

export const runTogether: Diagnosis = ({ text, token, before: [last] }) => {
  if (!isWord(token) || last?.text !== ')') return undefined
  if (/^x\d*$/i.test(token.text)) {
    return { ...token, message: 'That does not repeat a command. Write the command again instead.' }
  }
  const gap = { from: last.to, to: token.from }
  const fix = replacing(gap, `;\n${indentAt(text, token.from)}`, 'Start a new line')
  const message = `Two commands have run together. Start \`${shorten(token.text)}\` on a new line.`
  return { ...token, message, fix }
}

export const swappedComparison: Diagnosis = ({ text, at }) =>
  text.slice(at - 1, at + 1) === '=<' ? signsSwapped(at - 1, '<') : undefined

export const commasInFor: Diagnosis = ({ line }) => {
  const commas = line.filter(({ text }) => text === ',')
  const [first] = commas
  if (line[0]?.text !== 'for' || !first || commas.length > 2) return undefined
  const edits = commas.map(({ from, to }) => ({ from, to, insert: ';' }))
  const message = 'The three parts of a `for` have `;` between them, not commas.'
  return { ...first, message, fix: { label: 'Change them to `;`', edits } }
}

export const colonForSemicolon: Diagnosis = ({ token, before: [last], line }) => {
  if (token?.text !== ':' || last?.text !== ')' || line.at(-1) !== token) return undefined
  const message = 'A command ends with a semicolon, `;`, and this is a colon.'
  return { ...token, message, fix: replacing(token, ';') }
}

export const wrongBrackets: Diagnosis = ({ line, commands }) => {
  const index = line.findIndex(({ text }, at) => {
    const pair = `${line[at + 1]?.text ?? ''}${line[at + 2]?.text ?? ''}`
    return commands.includes(text) && ['{}', '[]'].includes(pair)
  })
  const [open, close] = line.slice(index + 1)
  if (index < 0 || !open || !close) return undefined
  const span = { from: open.from, to: close.to }
  return { ...span, message: 'A command needs round brackets.', fix: replacing(span, '()') }
}

export const halfStep: Diagnosis = ({ token, before: [sign, name] }) => {
  const ends = token?.text === ')' || token?.text === ';'
  if (!ends || !isWord(name) || (sign?.text !== '+' && sign?.text !== '-')) return undefined
  const whole = sign.text.repeat(2)
  const message = `One \`${sign.text}\` needs a number after it. To count by one, write \`${shorten(name.text)}${whole}\`.`
  return { ...sign, message, fix: replacing(sign, whole) }
}

export const fullStop: Diagnosis = ({ before: [dot, close] }) => {
  if (dot?.text !== '.' || close?.text !== ')') return undefined
  return {
    ...dot,
    message: 'A command ends with `;`, and not a full stop.',
    fix: replacing(dot, ';'),
  }
}

const isValue = (token?: Token) => /^[\p{L}\d_$"']/u.test(token?.text ?? '')

/** Such as `[4 7 3]` and `free(4 2)`. The rest of the list is mended too. */
export const missingComma: Diagnosis = ({ token, before, after }) => {
  const [last] = before
  const opener = before.find((each) => !isValue(each) && each.text !== ',')
  if (!token || !last || !isValue(token) || !isValue(last)) return undefined
  if (opener?.text !== '(' && opener?.text !== '[') return undefined
  const keyword = before[before.indexOf(opener) + 1]
  if (/^(if|while|for)$/.test(keyword?.text ?? '')) return undefined
  const list = [last, token, ...after.slice(0, Math.max(after.findIndex(isCloser), 0))]
  const edits = list
    .filter((item, index) => isValue(item) && isValue(list[index + 1]))
    .map(({ to }) => insertion(to, ','))
  const message = `A comma is missing between ${quote(last.text)} and ${quote(token.text)}.`
  const label = edits.length > 1 ? 'Add the commas' : 'Add the comma'
  return { ...token, message, fix: editing(label, edits) }
}

/** The last resort: one sign too many or too few, just where the parser gave up. */
export const oneSign: Diagnosis = ({ token, before: [last] }) => {
  const extra = [token, last]
    .filter((near) => near !== undefined)
    .filter((near) => !isValue(near))
    .map((near) => ({
      ...near,
      message: `This ${quote(near.text)} does not belong here.`,
      fix: replacing(near, '', `Take out the ${quote(near.text)}`),
    }))
  const missing = [',', ';'].flatMap((sign) =>
    last
      ? {
          ...last,
          message: `A ${sign === ',' ? 'comma' : 'semicolon'} is missing after ${quote(last.text)}.`,
          fix: inserting(last.to, sign, `Add the \`${sign}\``),
        }
      : [],
  )
  return [...extra, ...missing].map(guess)
}
