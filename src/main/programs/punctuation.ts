import { indentAt, inserting, lineAround, replacing, shorten } from './finding'
import { isWord, type Diagnosis } from './scene'
import { signsSwapped } from './slips'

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
  return { ...span, message: 'This text needs a quote at its end, to match the one at its start.' }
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

export const missingOpener: Diagnosis = ({ token, before: [name], commands }) => {
  if (token?.text !== ')' || !name || !commands.includes(name.text)) return undefined
  const message = 'A command needs both of its round brackets: `()`.'
  return { ...token, message, fix: inserting(token.from, '(', 'Add the `(`') }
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
