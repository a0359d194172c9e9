import { GARBLED, SAVE_AS_UTF8 } from '../../../../base/text'
import { lineAround, quote, sure, type Finding } from '../../../../judge/advice/finding'
import type { ParseFailure, Token } from '../../analysis/parse'
import { elseInsideItsIf, unmatchedBrace } from './braces'
import { unmatchedBracket, wrongCloser } from './brackets'
import type { Diagnosis, SyntaxFailure } from './diagnosis'
import * as names from './names'
import { findEntity } from '../../../kit/pasted'
import * as punctuation from './punctuation'
import { python } from './python'
import * as shapes from './shapes'

/** A line can be 100 KB long, and only what is this near to the error can have caused it. */
const NEAR_CHARACTERS = 300

/** Explains a syntax error that comes of a file's encoding. In a comment, a garbled byte is harmless. */
const garbled: Diagnosis = ({ text, at, reason }) => {
  const rest = text.slice(at, lineAround(text, at).to)
  // In Shift JIS and Big5, half of a character can be a backslash, which swallows a closing quote.
  const swallowsQuote = reason.startsWith('Unterminated') && rest.includes(`${GARBLED}\\`)
  if (!rest.startsWith(GARBLED) && !swallowsQuote) return undefined
  const from = at + rest.indexOf(GARBLED)
  return { from, to: from + 1, message: SAVE_AS_UTF8 }
}

const imports: Diagnosis = ({ token }) =>
  token && ['import', 'export'].includes(token.text)
    ? { ...token, message: `A program here stands alone, so it needs no \`${token.text}\`.` }
    : undefined

/** A character that cannot be read ends the tokens early, which leaves good brackets open. */
const ifAllWasRead =
  (diagnose: Diagnosis): Diagnosis =>
  (failure) =>
    failure.token || failure.at >= failure.text.length ? diagnose(failure) : undefined

/** Each knows one mistake by its look. The more particular come first. */
const PARTICULAR: readonly Diagnosis[] = [
  ({ text, at }) => findEntity('JavaScript', text, at),
  punctuation.unfinishedText,
  python,
  shapes.ifElse,
  shapes.wordBeforeBlock,
  shapes.emptyCondition,
  shapes.unfilledGap,
  shapes.conditionInTwoParts,
  shapes.bareCondition,
  shapes.elseThatAsks,
  shapes.storesInAnswer,
  shapes.countOnlyFor,
  shapes.borrowedLoop,
  shapes.functionWithoutBrackets,
  punctuation.swappedComparison,
  punctuation.commasInFor,
  shapes.forWithTwoParts,
  punctuation.halfStep,
  punctuation.fullStop,
  names.reservedName,
  names.nameStartsWithDigit,
  names.nameInParts,
  names.typeBeforeName,
  names.splitCommand,
  names.madeTwice,
  imports,
  punctuation.wrongBrackets,
  punctuation.colonForSemicolon,
  wrongCloser,
  elseInsideItsIf,
]

const GENERAL: readonly Diagnosis[] = [
  ifAllWasRead(unmatchedBracket),
  names.misspeltKeyword,
  names.madeWithoutStoring,
  shapes.functionWithoutKeyword,
  punctuation.missingComma,
  ifAllWasRead(unmatchedBrace),
  shapes.strayElse,
  punctuation.runTogether,
]

/** The mistakes that a learner may have made, where a parser has complained. */
export function diagnoseSyntax(
  text: string,
  tokens: readonly Token[],
  { at, reason }: ParseFailure,
  commands: readonly string[],
): Finding[] {
  const before = tokens.filter(({ to }) => to <= at).reverse()
  const [token, ...after] = tokens.slice(before.length)
  const { from, to } = lineAround(text, at)
  const line = tokens.filter(
    (each) => each.from >= from && each.from <= to && Math.abs(each.from - at) < NEAR_CHARACTERS,
  )
  const failure: SyntaxFailure = { at, reason, text, commands, tokens, token, before, after, line }
  // Only saving the file anew can mend this, whatever an edit might seem to do.
  const misread = garbled(failure)
  if (misread) return [misread].flat().map(sure)
  const ask = (diagnoses: readonly Diagnosis[]) =>
    diagnoses.flatMap((diagnose) => diagnose(failure) ?? [])
  const particular = ask(PARTICULAR)
  // A sign put in at random can make a program pass by luck, so it never competes with a known mistake.
  const others = ask(particular.length > 0 ? GENERAL : [...GENERAL, punctuation.oneSign])
  // A diagnosis that has nothing to try is made only where it cannot be wrong.
  return [...particular, ...others].map((finding) =>
    finding.fix ? { ...finding, governs: { from: 0, to: text.length } } : sure(finding),
  )
}

/** Acorn's complaints that say more than "unexpected", in plain words. */
const REASONS: readonly (readonly [RegExp, string])[] = [
  [/^Unsyntactic (break|continue)/, 'It works only inside a loop.'],
  [/^Assigning to rvalue/, 'Only a variable can be changed or given a value.'],
  [/^Identifier directly after number/, 'A number and a word need a sign between them.'],
  [/^Invalid regular expression/, 'What is between the two `/` signs is not a pattern.'],
  [/'await'|'yield'/, 'That word does not work in this kind of function.'],
]

/** What can be said of a syntax error without knowing its cause. */
export function describeSyntaxError(
  text: string,
  tokens: readonly Token[],
  { at, reason }: ParseFailure,
): Finding {
  const last = tokens.at(-1)
  if (at >= text.length && last) {
    const message = `The program stops too soon: something must follow ${quote(last.text)}.`
    return { ...last, message }
  }
  const character = String.fromCodePoint(text.codePointAt(at) ?? 0)
  const found = tokens.find(({ to }) => to > at) ?? {
    from: at,
    to: at + character.length,
    text: character,
  }
  const [, advice = 'Look for something missing or extra just before it.'] =
    REASONS.find(([pattern]) => pattern.test(reason)) ?? []
  return { ...found, message: `JavaScript did not expect ${quote(found.text)} here. ${advice}` }
}
