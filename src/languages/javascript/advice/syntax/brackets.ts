import {
  guess,
  inserting,
  lineAround,
  quote,
  replacing,
  sure,
  type Finding,
} from '../../../../judge/advice/finding'
import { isCloser, isOpener, type Token } from '../../analysis/parse'
import { KEYWORDS } from '../spelling'
import { isWord, pairUp, type Diagnosis, type SyntaxFailure } from './diagnosis'

const PAIRS = ['()', '[]', '{}']
/** How many tokens of a line are tried as the place for a bracket. */
const MAX_PLACES = 30

/** Such as the `]` of `moveUp(]`. */
export const wrongCloser: Diagnosis = ({ token, before }) => {
  if (!token || !isCloser(token)) return undefined
  let depth = 0
  const opener = before.find((each) => {
    depth += Number(isCloser(each)) - Number(isOpener(each))
    return depth < 0
  })
  const closer = PAIRS.find(([open]) => open === opener?.text)?.[1]
  if (!closer || closer === token.text) return undefined
  const pair = PAIRS.find((each) => each.endsWith(token.text)) ?? ''
  const count = (text?: string) => before.filter((each) => each.text === text).length
  // A closer that an outer bracket is waiting for is not wrong, but early.
  if (count(pair[0]) > count(pair[1])) return undefined
  const message = `Brackets come in matching pairs, so this \`${token.text}\` should be \`${closer}\`.`
  return { ...token, message, fix: replacing(token, closer) }
}

/** A round or square bracket that has no partner, which is seldom where a parser gives up. */
export const unmatchedBracket: Diagnosis = (failure) =>
  ['()', '[]'].flatMap((pair) => {
    const partners = pairUp(failure.tokens, pair)
    const { to } = lineAround(failure.text, failure.at)
    const lone = failure.tokens.filter(
      (token) => token.text.length === 1 && pair.includes(token.text) && !partners.has(token),
    )
    const nearest = lone.findLast(({ from }) => from <= failure.at) ?? lone[0]
    if (!nearest || nearest.from > to) return []
    const [opener = '', closer = ''] = pair
    return isOpener(nearest)
      ? neverClosed(failure, nearest, closer)
      : neverOpened(failure, nearest, opener)
  })

export function extraBracket(token: Token): Finding {
  const message = isOpener(token)
    ? `This \`${token.text}\` is one too many, and is never closed. Take it out.`
    : `This \`${token.text}\` is one too many, and has nothing to close. Take it out.`
  return { ...token, message, fix: replacing(token, '', `Take out the \`${token.text}\``) }
}

function tokensOnLine({ text, tokens }: SyntaxFailure, offset: number): Token[] {
  const line = lineAround(text, offset)
  return tokens.filter(({ from }) => from >= line.from && from <= line.to)
}

function neverClosed(failure: SyntaxFailure, opener: Token, closer: string): Finding[] {
  const rest = tokensOnLine(failure, opener.from)
    .filter(({ from }) => from >= opener.from)
    .slice(0, MAX_PLACES)
  const message = `This \`${opener.text}\` is never closed. It needs a \`${closer}\` to match.`
  const closedAfter = ({ to }: Token): Finding => ({
    ...opener,
    message,
    fix: inserting(to, closer, `Add the \`${closer}\``),
  })
  const [last = opener] = failure.before
  const doubled = rest.filter(({ text }, at) => text === opener.text && rest[at - 1]?.text === text)
  const others = rest.filter((token) => token.text === opener.text && !doubled.includes(token))
  // The bracket cannot be later than where the parser gave up, and is most often just there.
  const earlier = rest.filter(({ from }) => from < last.from).reverse()
  const isOnItsLine = rest.includes(last)
  const likeliest = isOnItsLine ? last : rest.findLast(({ text }) => !';{,'.includes(text))
  return [
    ...doubled.map(extraBracket),
    sure(closedAfter(likeliest ?? last)),
    ...(isOnItsLine ? [] : [closedAfter(last)]),
    ...others.map(extraBracket),
    ...earlier.map(closedAfter).map(guess),
  ]
}

function neverOpened(failure: SyntaxFailure, closer: Token, opener: string): Finding[] {
  const earlier = tokensOnLine(failure, closer.from)
    .filter(({ from }) => from <= closer.from)
    .slice(-MAX_PLACES)
  const openedAt = (at: number): Finding => ({
    ...closer,
    message: `This \`${closer.text}\` has nothing to close. It needs a \`${opener}\` before it.`,
    fix: inserting(at, opener, `Add the \`${opener}\``),
  })
  const words = failure.tokens.filter(isWord).map(({ text }) => text)
  const names = [...new Set([...failure.commands, ...KEYWORDS, ...words])]
  // Without its bracket, `passTo(shirt)` is the one word `passToshirt`.
  const splits = earlier.filter(isWord).flatMap(({ text, from }) =>
    names
      .filter((name) => name !== text && text.startsWith(name))
      .sort((a, b) => b.length - a.length)
      .slice(0, 2)
      .map((name) => ({
        ...openedAt(from + name.length),
        message: `A \`${opener}\` is missing after ${quote(name)}.`,
      })),
  )
  const lacksOpener = (token: Token, next?: Token) =>
    next?.text !== opener &&
    (opener === '['
      ? ['=', 'of'].includes(token.text)
      : ['if', 'while', 'for', ...failure.commands].includes(token.text) ||
        (isWord(token) && next === closer && earlier.every(({ text }) => text !== opener)))
  const starts = earlier.filter((_, index) => {
    const previous = earlier[index - 1]
    return previous && lacksOpener(previous, earlier[index])
  })
  const closers = earlier.filter(({ text }) => text === closer.text)
  return [
    ...starts.map(({ from }) => openedAt(from)),
    sure(extraBracket(closer)),
    ...splits,
    ...closers.slice(0, -1).map(extraBracket),
    ...earlier.filter((token) => !starts.includes(token)).map(({ from }) => guess(openedAt(from))),
  ]
}
