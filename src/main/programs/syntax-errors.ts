import { unmatchedBracket } from './brackets'
import { lineAround, replacing, shorten, type Finding } from './finding'
import { tokensOf, type ParseFailure } from './parse'
import * as punctuation from './punctuation'
import { pythonLine, pythonWord } from './python'
import { isWord, takesCondition, type Diagnosis, type Scene } from './scene'
import { comparingWithOneSign, earlySemicolon, elseWithCondition } from './slips'
import { KEYWORDS, misspelt, nearestName } from './spelling'

const python: Diagnosis = ({ text, at, token, before }) =>
  pythonLine(text, at) ??
  [token, before[0]]
    .filter((near) => near !== undefined)
    .filter((near) => ['not', 'and', 'or'].includes(near.text))
    .map((near) => pythonWord(near.text, near.from))[0]

const emptyCondition: Diagnosis = ({ token, before: [open, keyword] }) => {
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

const unfilledGap: Diagnosis = ({ token, before: [last] }) => {
  const message = GAPS[`${last?.text} ${token?.text}`]
  return message && last && token ? { from: last.from, to: token.to, message } : undefined
}

const bareCondition: Diagnosis = ({ token, before: [keyword], line }) => {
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

const elseThatAsks: Diagnosis = ({ token, line }) => {
  const keyword = line.find(({ text }, index) => text === 'else' && line[index + 1]?.text === '(')
  return keyword && token?.text === '{' ? elseWithCondition(keyword.from) : undefined
}

const strayElse: Diagnosis = ({ token, before }) => {
  if (token?.text !== 'else') return undefined
  const semicolon = before.find(({ text }, index) => {
    const [next, previous] = [before[index - 1]?.text, before[index + 1]?.text]
    return text === ';' && (index === 0 ? previous === '}' : next === '{' && previous === ')')
  })
  if (semicolon) return earlySemicolon(semicolon.from, 'if')
  return { ...token, message: 'An `else` must come straight after the `}` of an `if`.' }
}

const misspeltKeyword: Diagnosis = ({ line, at }) => {
  const word = line.find(({ text }) => text !== '}')
  if (!isWord(word) || word.from > at || KEYWORDS.includes(word.text)) return undefined
  if (/^(elseif|elsif|elif)$/i.test(word.text)) return misspelt(word, 'else if')
  if (word.text === 'int') return misspelt(word, 'let')
  const meant = nearestName(word.text, KEYWORDS)
  return meant ? misspelt(word, meant) : undefined
}

const splitName: Diagnosis = ({ token, before: [first], commands }) => {
  if (!isWord(token) || !isWord(first)) return undefined
  const meant = nearestName(first.text + token.text, commands)
  const span = { from: first.from, to: token.to }
  if (!meant) return undefined
  const message = `A command is one word, with no space in it: \`${meant}\`.`
  return { ...span, message, fix: replacing(span, meant) }
}

const madeTwice: Diagnosis = ({ token, reason }) => {
  if (!token || !reason.includes('already been declared')) return undefined
  const message = `\`${shorten(token.text)}\` has been made already. To change it, leave out the \`let\`.`
  return { ...token, message }
}

const imports: Diagnosis = ({ token }) =>
  token && ['import', 'export'].includes(token.text)
    ? { ...token, message: `A program here stands alone, so it needs no \`${token.text}\`.` }
    : undefined

const storesInAnswer: Diagnosis = ({ reason, line, at }) => {
  const sign = line.find(({ text, from }) => text === '=' && from > at)
  const asks = reason === 'Assigning to rvalue' && line.some(takesCondition)
  return asks && sign ? comparingWithOneSign(sign.from) : undefined
}

const borrowedLoop: Diagnosis = ({ line: [word] }) =>
  word && /^(repeat|loop|until|forever)$/i.test(word.text)
    ? {
        ...word,
        message: `JavaScript has no \`${word.text}\`. Its loops start with \`while\` or \`for\`.`,
      }
    : undefined

const countOnlyFor: Diagnosis = ({ token, before: [count, open, keyword] }) => {
  if (token?.text !== ')' || !count || open?.text !== '(' || keyword?.text !== 'for')
    return undefined
  const head = `let i = 0; i < ${count.text}; i++`
  const message = `A \`for\` loop counts for itself, and needs three parts: \`${shorten(head)}\`.`
  return { ...count, message, fix: replacing(count, head, 'Write the three parts') }
}

const halfStep: Diagnosis = ({ token, before: [sign, name] }) => {
  const ends = token?.text === ')' || token?.text === ';'
  if (!ends || !isWord(name) || (sign?.text !== '+' && sign?.text !== '-')) return undefined
  const whole = sign.text.repeat(2)
  const message = `One \`${sign.text}\` needs a number after it. To count by one, write \`${shorten(name.text)}${whole}\`.`
  return { ...sign, message, fix: replacing(sign, whole) }
}

/** Each word that makes a name, and the sign that follows the name. */
const NAMINGS = ['function (', 'let =', 'const =', 'var =']

const spaceInOwnName: Diagnosis = ({ tokens, token, before: [first, keyword] }) => {
  if (!isWord(token) || !isWord(first)) return undefined
  const sign = tokens[tokens.indexOf(token) + 1]
  if (!NAMINGS.includes(`${keyword?.text} ${sign?.text}`)) return undefined
  const joined = first.text + token.text.charAt(0).toUpperCase() + token.text.slice(1)
  const edits = tokens.flatMap(({ text, from }, index) => {
    const next = tokens[index + 1]
    return text === first.text && next?.text === token.text
      ? { from, to: next.to, insert: joined }
      : []
  })
  const message = `A name is one word, with no space in it: \`${shorten(joined)}\`.`
  return { from: first.from, to: token.to, message, fix: { label: 'Join the words', edits } }
}

const fullStop: Diagnosis = ({ before: [dot, close] }) => {
  if (dot?.text !== '.' || close?.text !== ')') return undefined
  return {
    ...dot,
    message: 'A command ends with `;`, and not a full stop.',
    fix: replacing(dot, ';'),
  }
}

/** From the most particular to the most general. */
const DIAGNOSES: readonly Diagnosis[] = [
  punctuation.unfinishedText,
  python,
  emptyCondition,
  unfilledGap,
  bareCondition,
  elseThatAsks,
  storesInAnswer,
  punctuation.swappedComparison,
  punctuation.commasInFor,
  countOnlyFor,
  halfStep,
  fullStop,
  borrowedLoop,
  spaceInOwnName,
  splitName,
  misspeltKeyword,
  madeTwice,
  imports,
  punctuation.missingOpener,
  punctuation.wrongBrackets,
  punctuation.colonForSemicolon,
  // A character that cannot be read ends the tokens early, which leaves good brackets open.
  ({ text, tokens, token, at }) =>
    token || at >= text.length ? unmatchedBracket(text, tokens) : undefined,
  strayElse,
  punctuation.runTogether,
]

/** Turns a parser's complaint into the mistake that a learner probably made. */
export function explainSyntax(
  text: string,
  failure: ParseFailure,
  commands: readonly string[],
): Finding {
  const { at } = failure
  const tokens = tokensOf(text)
  const token = tokens.find(({ to }) => to > at)
  const before = tokens.filter(({ to }) => to <= at).reverse()
  const { from, to } = lineAround(text, at)
  const line = tokens.filter((each) => each.from >= from && each.from <= to)
  const scene = { ...failure, text, commands, tokens, token, before, line }
  for (const diagnose of DIAGNOSES) {
    const finding = diagnose(scene)
    if (finding) return finding
  }
  return unexpected(scene)
}

function unexpected({ text, at, token, before: [last], reason }: Scene): Finding {
  if (at >= text.length && last) {
    return {
      ...last,
      message: `The program stops too soon: something must follow \`${shorten(last.text)}\`.`,
    }
  }
  const character = String.fromCodePoint(text.codePointAt(at) ?? 0)
  const found = token ?? { from: at, to: at + character.length, text: character }
  const advice = reason.startsWith('Unexpected')
    ? 'Look for something missing or extra just before it.'
    : `${shorten(reason, 80)}.`
  return {
    ...found,
    message: `JavaScript did not expect \`${shorten(found.text)}\` here. ${advice}`,
  }
}
