import {
  depthAt,
  endOfIndented,
  guess,
  indentAt,
  inserting,
  lineAround,
  replacing,
  sure,
  withOwnLine,
  type Finding,
} from '../../../../judge/advice/finding'
import type { Token } from '../../analysis/parse'
import { extraBracket } from './brackets'
import { pairUp, type Diagnosis, type SyntaxFailure } from './diagnosis'

/** This many places of each kind are proposed: those nearest to where the parser gave up. */
const MAX_PLACES = 25
const MAX_BLOCKS = 200
/** What can come before a `{` that has no head. */
const BEFORE_OBJECT = /^(=>?|[(,:?[]|return)$/
const A_GUESS = 'The place is a guess, since the indents do not show it.'
const NEVER_CLOSED = 'This `{` is never closed. It needs a `}` to match.'

/** The start of a shape that takes curly brackets, such as `while (inFront())` or `else`. */
interface Head {
  readonly keyword: Token
  readonly last: Token
  readonly next: Token | undefined
}

function headsOf(tokens: readonly Token[]): Head[] {
  const partners = pairUp(tokens, '()')
  const following = new Map(tokens.map((token, index) => [token, tokens[index + 1]]))
  return tokens.flatMap((keyword, index) => {
    const [first, second] = [tokens[index + 1], tokens[index + 2]]
    const opener = keyword.text === 'function' && first?.text !== '(' ? second : first
    const asks = /^(if|while|for|function|switch|catch)$/.test(keyword.text) && opener?.text === '('
    const standsAlone = /^(else|do|try)$/.test(keyword.text) && first?.text !== 'if'
    const last = asks ? partners.get(opener) : standsAlone ? keyword : undefined
    return last ? { keyword, last, next: following.get(last) } : []
  })
}

/** The indents show which brace is missing or extra. Where they do not, every place is tried. */
export const unmatchedBrace: Diagnosis = (failure) => {
  const partners = pairUp(failure.tokens, '{}')
  const braces = failure.tokens.filter(({ text }) => text === '{' || text === '}')
  const lone = braces.filter((brace) => !partners.has(brace))
  const unopened = lone.find(({ text }) => text === '}')
  if (unopened) return tooManyClosers(failure, unopened, partners)
  const unclosed = lone.at(-1)
  return unclosed && tooFewClosers(failure, unclosed, partners)
}

export const elseInsideItsIf: Diagnosis = ({ text, tokens, token, before }) => {
  if (token?.text !== 'else' || before[0]?.text === '}') return undefined
  const count = (brace: string) => tokens.filter((each) => each.text === brace).length
  if (count('{') <= count('}')) return undefined
  const message = 'The `if` must be closed before its `else` begins. Put a `}` before `else`.'
  const opener = before.find((each) => each.text === 'if') ?? token
  const { from } = lineAround(text, token.from)
  const label = 'Add the `}`'
  const fix = text.slice(from, token.from).trim()
    ? inserting(token.from, '} ', label)
    : replacing({ from, to: token.from }, `${indentAt(text, opener.from)}} `, label)
  return sure({ ...token, message, fix })
}

const startsLine = (text: string, { from }: Token) =>
  lineAround(text, from).from + indentAt(text, from).length === from

function takenOut(text: string, brace: Token): Finding {
  const fix = replacing(withOwnLine(text, brace), '', `Take out the \`${brace.text}\``)
  return { ...extraBracket(brace), fix }
}

const placedByGuess = (finding: Finding): Finding => ({
  ...finding,
  message: `${finding.message} ${A_GUESS}`,
})

function tooFewClosers(
  { text, tokens }: SyntaxFailure,
  unclosed: Token,
  partners: ReadonlyMap<Token, Token>,
): Finding[] {
  const heads = new Map(headsOf(tokens).map((head) => [head.next, head.keyword]))
  const startOf = (opener: Token) => (heads.get(opener) ?? opener).from
  const closedAt = (opener: Token, at: number): Finding => {
    const sameLine = lineAround(text, opener.from).to >= at
    const closer = sameLine ? ' }' : `\n${indentAt(text, startOf(opener))}}`
    return { ...opener, message: NEVER_CLOSED, fix: inserting(at, closer, 'Add the `}`') }
  }
  const inside = tokens.filter(({ from }) => from >= unclosed.from)
  const openers = inside.filter((token) => token.text === '{').slice(0, MAX_BLOCKS)
  const stray = openers.filter((opener) => {
    const previous = tokens[tokens.indexOf(opener) - 1]
    return !heads.has(opener) && !BEFORE_OBJECT.test(previous?.text ?? '')
  })

  // A block whose indented lines end with no `}` has taken the brace of the block round it.
  const shown = openers.flatMap((opener) => {
    const line = lineAround(text, opener.from)
    const partner = partners.get(opener)
    if (stray.includes(opener) || (partner && partner.from < line.to)) return []
    const end = endOfIndented(text, opener.from, startOf(opener))
    const hasBody = inside.some(({ from }) => from > opener.from && from < end)
    const next = inside.find(({ from }) => from >= end)
    const isClosed =
      next?.text === '}' && depthAt(text, next.from) === depthAt(text, startOf(opener))
    return hasBody && !isClosed && !(partner && partner.from < end) ? closedAt(opener, end) : []
  })

  // An empty loop would never end, so each guess takes in at least one line.
  const open: Token[] = []
  const guesses: Finding[] = []
  for (const [index, token] of inside.entries()) {
    if (guesses.length === MAX_PLACES) break
    if (token.text === '{') open.push(token)
    if (token.text === '}') open.pop()
    const { to } = lineAround(text, token.from)
    const next = inside[index + 1]
    const endsLine = !next || (next.from > to && token.text !== '{' && next.text !== '{')
    if (endsLine) guesses.push(placedByGuess(closedAt(open.at(-1) ?? unclosed, to)))
  }
  return [
    ...stray.slice(0, MAX_PLACES).map((opener) => takenOut(text, opener)),
    ...shown.slice(0, MAX_PLACES).reverse().map(sure),
    ...guesses,
    sure({ ...unclosed, message: NEVER_CLOSED }),
  ]
}

function tooManyClosers(
  { text, tokens }: SyntaxFailure,
  unopened: Token,
  partners: ReadonlyMap<Token, Token>,
): Finding[] {
  const earlier = tokens.filter(({ from }) => from <= unopened.from)
  const bare = headsOf(earlier)
    .filter(({ next }) => next?.text !== '{')
    .slice(-MAX_PLACES)
  const opened = ({ keyword, last }: Head): Finding => ({
    from: keyword.from,
    to: last.to,
    message: `This \`${keyword.text}\` needs a \`{\` before its commands, to match the \`}\` after them.`,
    fix: inserting(last.to, ' {', 'Add the `{`'),
  })
  const isShownByIndents = ({ keyword, last }: Head) => {
    const end = endOfIndented(text, last.from, keyword.from)
    const next = earlier.find(({ from }) => from >= end)
    if (end > unopened.from || !next) return lineAround(text, last.from).to > unopened.from
    return next.text === '}' && depthAt(text, next.from) === depthAt(text, keyword.from)
  }
  const closers = earlier.filter((token) => token.text === '}').slice(-MAX_PLACES)
  const endsBlockEarly = (closer: Token) => {
    const opener = partners.get(closer)
    if (!opener || lineAround(text, opener.from).to > closer.from) return false
    return !startsLine(text, closer) || depthAt(text, closer.from) > depthAt(text, opener.from)
  }
  const early = closers.filter(endsBlockEarly).map((closer) => ({
    ...takenOut(text, closer),
    message: 'This `}` is one too many, and ends its block too early. Take it out.',
  }))
  const others = closers.filter((closer) => closer !== unopened && !endsBlockEarly(closer))
  return [
    ...bare.filter(isShownByIndents).map(opened).map(sure),
    ...early,
    ...bare
      .filter((head) => !isShownByIndents(head))
      .map(opened)
      .map(placedByGuess)
      .map(guess),
    sure(takenOut(text, unopened)),
    ...others.reverse().map((closer) => guess(placedByGuess(takenOut(text, closer)))),
  ]
}
