import { endOfIndented, indentAt, inserting, lineAround, replacing, type Finding } from './finding'
import type { Token } from './parse'

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
  ['${', '}'],
])
const isCloser = ({ text }: Token) => [')', ']', '}'].includes(text)

/** The bracket that has no partner, which is seldom where a parser gives up. */
export function unmatchedBracket(text: string, tokens: readonly Token[]): Finding | undefined {
  const open: Token[] = []
  /** A brace whose partner is indented less than it has probably taken an outer one's. */
  let thief: Token | undefined
  for (const [index, token] of tokens.entries()) {
    if (CLOSERS.has(token.text)) open.push(token)
    if (!isCloser(token)) continue
    const opener = open.pop()
    if (!opener) return neverOpened(token)
    const closer = CLOSERS.get(opener.text) ?? ''
    if (closer !== token.text) {
      if (tokens[index - 1] === opener && open.length === 0) return wrongCloser(token, closer)
      const awaited = open.some((outer) => CLOSERS.get(outer.text) === token.text)
      return awaited || opener.text !== '{' ? neverClosed(text, opener, tokens) : neverOpened(token)
    }
    const outdented = indentAt(text, token.from).length < indentAt(text, opener.from).length
    if (closer === '}' && outdented) thief ??= opener
  }
  const last = open.at(-1)
  return last && neverClosed(text, last.text === '{' ? (thief ?? last) : last, tokens)
}

function neverOpened({ from, to, text }: Token): Finding {
  const message = `This \`${text}\` has nothing to close. Take it out, or add its partner before it.`
  return { from, to, message, fix: replacing({ from, to }, '', `Take out the \`${text}\``) }
}

function wrongCloser({ from, to, text }: Token, closer: string): Finding {
  const message = `Brackets come in matching pairs, so this \`${text}\` should be \`${closer}\`.`
  return { from, to, message, fix: replacing({ from, to }, closer) }
}

function neverClosed(text: string, opener: Token, tokens: readonly Token[]): Finding {
  const { from, to } = opener
  const closer = CLOSERS.get(opener.text) ?? ''
  const label = `Add the \`${closer}\``
  const message = `This \`${opener.text}\` is never closed. It needs a \`${closer}\` to match.`
  if (closer === '}') {
    const fix = inserting(endOfBlock(text, opener, tokens), `\n${indentAt(text, from)}}`, label)
    return { from, to, message, fix }
  }
  const lineEnd = lineAround(text, from).to
  const rest = tokens.filter((token) => token.from >= from && token.to <= lineEnd)
  const last = rest.findLast((token) => ![';', '{'].includes(token.text)) ?? opener
  return { from, to, message, fix: inserting(last.to, closer, label) }
}

/** Where nothing is indented, the next line is taken in: an empty loop would never end. */
function endOfBlock(text: string, opener: Token, tokens: readonly Token[]): number {
  const end = endOfIndented(text, opener.from)
  const next = tokens[tokens.indexOf(opener) + 1]
  if (!next || next.from < end || next.text === '}') return end
  const line = lineAround(text, next.from)
  return /[{}]/.test(text.slice(line.from, line.to)) ? text.trimEnd().length : line.to
}
