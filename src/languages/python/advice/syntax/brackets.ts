import {
  contains,
  editing,
  insertion,
  removal,
  replacing,
  type Finding,
} from '../../../../judge/advice/finding'
import type { Token } from '../../analysis/tokens'
import type { Diagnosis } from './failure'

const PARTNERS: Readonly<Record<string, string>> = {
  '(': ')',
  '[': ']',
  '{': '}',
  ')': '(',
  ']': '[',
  '}': '{',
}
const isOpener = ({ text }: Token) => '([{'.includes(text)
const isBracket = ({ text }: Token) => /^[()[\]{}]$/.test(text)

/** The places on a line that are tried for a bracket that has been lost. */
const MAX_PLACES = 16

/** The first closer that matches no opener or, with none, the first opener that is never closed. */
function findUnmatched(tokens: readonly Token[]): { odd: Token; open?: Token } | undefined {
  const open: Token[] = []
  for (const token of tokens.filter(isBracket)) {
    if (isOpener(token)) open.push(token)
    else if (open.at(-1)?.text === PARTNERS[token.text]) open.pop()
    else return { odd: token, open: open.at(-1) }
  }
  return open[0] && { odd: open[0] }
}

export const unmatchedBracket: Diagnosis = ({ text, tokens, lines, commands }) => {
  const unmatched = findUnmatched(tokens)
  const line = unmatched && lines.find((each) => contains(each, unmatched.odd))
  if (!line) return undefined
  const { odd, open } = unmatched
  const words = tokens.filter((token) => contains(line, token)).slice(0, 4 * MAX_PLACES)
  const partner = PARTNERS[odd.text] ?? ''

  const adding = (bracket: string, message: string) => {
    const ends = words.filter(({ text }) => text !== ':').map(({ to }) => to)
    const starts = words.slice(1).map(({ from }) => from)
    // A `(` most likely follows a name or stands next to its `)`, and a `)` most likely ends the line.
    const places =
      bracket === '('
        ? [odd.from, ...splitsOfName(), ...ends, ...starts]
        : isOpener(odd)
          ? [...emptyPairs(), ...ends.reverse()]
          : starts
    return [...new Set(places)].slice(0, MAX_PLACES).map((at): Finding => ({
      ...odd,
      message,
      fix: editing(`Add \`${bracket}\``, [insertion(at, bracket)]),
    }))
  }
  const emptyPairs = () =>
    words
      .filter(
        (word, index) =>
          word.text === '(' && /^(and|or|:|[<>=]+)?$/.test(words[index + 1]?.text ?? ''),
      )
      .map(({ to }) => to)
  /** With its `(` lost, a name has run into the value after it, as in `range10)`. */
  const splitsOfName = () =>
    words.flatMap(({ from, text: word }) => {
      const start =
        /^range|^append|^\D+(?=\d)/.exec(word)?.[0] ??
        names.find((name) => word.length > name.length && word.startsWith(name))
      return start ? from + start.length : []
    })
  const names = [
    ...commands,
    ...new Set(
      tokens.filter((_, index) => tokens[index + 1]?.text === '(').map((token) => token.text),
    ),
  ]
  const removing = words
    .filter((word) => word.text === odd.text)
    .map((word) => ({
      ...word,
      message: `There is one \`${odd.text}\` too many on this line.`,
      fix: editing(`Take out the \`${odd.text}\``, [removal(word)]),
    }))

  if (isOpener(odd)) {
    const closing = adding(
      partner,
      `This \`${odd.text}\` is never closed. It needs a \`${partner}\`.`,
    )
    return text.slice(line.from, line.to).includes(partner) &&
      /\(\(|\)\(|\(\s*$|[ :]\(/.test(line.code)
      ? [...removing, ...closing]
      : [...closing, ...removing]
  }
  const opening = adding(partner, `This \`${odd.text}\` has no \`${partner}\` before it.`)
  if (!open)
    return /\)\)|:\s*\)/.test(line.code) ? [...removing, ...opening] : [...opening, ...removing]
  const closer = PARTNERS[open.text] ?? ''
  const message = `This \`${odd.text}\` does not match the \`${open.text}\` before it, which needs a \`${closer}\`.`
  return [
    { ...odd, message, fix: replacing(odd, closer) },
    ...removing,
    ...opening,
    {
      ...open,
      message: `This \`${open.text}\` is never closed.`,
      fix: editing(`Take out the \`${open.text}\``, [removal(open)]),
    },
  ]
}

export const unfinishedText: Diagnosis = ({ text, reason, at, line }) => {
  if (!reason.startsWith('unterminated')) return undefined
  const from = at + Math.max(0, text.slice(at, line.to).search(/["']/))
  const mark = text.charAt(from)
  const message = `This text has no ${mark} to end it. Text goes between a pair of the same quotes.`
  const tail = /["']?[)\]]*:?\s*$/.exec(text.slice(from + 1, line.to).slice(-80))?.[0] ?? ''
  const end = line.to - tail.length
  const wrongMark = /^["']/.test(tail) ? 1 : 0
  return {
    from,
    to: from + 1,
    message,
    certainty: 'sure',
    fix: replacing({ from: end, to: end + wrongMark }, mark, `End it with ${mark}`),
  }
}
