import { GARBLED, SAVE_AS_UTF8 } from '../../../../base/text'
import { contains, lineAround, quote, sure, type Finding } from '../../../../judge/advice/finding'
import { findEntity } from '../../../kit/pasted'
import { tokensOf } from '../../analysis/tokens'
import type { Unparsed } from '../../engine/sandbox'
import { linesOf } from '../lines'
import { unfinishedText, unmatchedBracket } from './brackets'
import type { Diagnosis } from './failure'
import * as habits from './habits'
import * as indents from './indents'
import * as shapes from './shapes'

/** A line can be 100 KB long. The patterns are for a learner's, and would be slow on that. */
const MAX_LINE = 400

/** The first group that finds anything gives the suspects, since its mistakes would mislead the later ones. */
const GROUPS: readonly (readonly Diagnosis[])[] = [
  [({ text, at }) => findEntity('Python', text, at), habits.curlyBrackets],
  [unfinishedText, habits.foreignLine, unmatchedBracket],
  [
    indents.tabsAmongSpaces,
    habits.elseIf,
    habits.foreignSign,
    shapes.comparingWithOneSign,
    shapes.swappedSigns,
    indents.missingIndent,
    indents.unevenIndent,
    indents.strayElse,
    indents.jumpOutside,
    shapes.missingColon,
    shapes.misspeltKeyword,
    shapes.wrongLine,
    shapes.reservedName,
    shapes.runTogether,
  ],
  [shapes.extraSign],
]

/** Python counts lines and columns from 1, and its columns are in characters. */
function offsetOf(text: string, { place: [line, column] }: Unparsed): number {
  const lines = text.split('\n', line ?? 1)
  const start = Array.from(lines.pop() ?? '').slice(0, Math.max(0, (column ?? 1) - 1))
  return lines.reduce((sum, { length }) => sum + length + 1, 0) + start.join('').length
}

/** The mistakes that a learner may have made, where Python has complained. */
export function diagnoseSyntax(
  text: string,
  error: Unparsed,
  commands: readonly string[],
): Finding[] {
  const at = offsetOf(text, error)
  // Only saving the file anew can mend this, whatever an edit might seem to do.
  if (text.startsWith(GARBLED, at)) return [sure({ from: at, to: at + 1, message: SAVE_AS_UTF8 })]
  const lines = linesOf(text)
  const index = Math.max(
    0,
    lines.findLastIndex(({ from }) => from <= at),
  )
  const line = lines[index]
  if (!line || line.code.length > MAX_LINE) return []
  const tokens = tokensOf(text)
  const words = tokens.filter((token) => contains(line, token))
  const failure = { text, reason: error.reason, at, commands, tokens, lines, line, index, words }
  for (const group of GROUPS) {
    const findings = group.flatMap((diagnose) => diagnose(failure) ?? [])
    // A diagnosis that has nothing to try is made only where it cannot be wrong.
    if (findings.length > 0) {
      return findings.map((finding) =>
        finding.fix || finding.probe
          ? { ...finding, governs: { from: 0, to: text.length } }
          : sure(finding),
      )
    }
  }
  return []
}

/** Python's complaints that say more than "invalid syntax", in plain words. */
const REASONS: readonly (readonly [RegExp, string])[] = [
  [/indent|tabs/, 'Check the indent of this line and of the one above.'],
  [
    /^cannot assign to|illegal expression for augmented/,
    'Only a variable can be changed or given a value.',
  ],
  [
    /^invalid \w+ literal/,
    'A name cannot start with a digit, and a number and a word need a sign between them.',
  ],
  [/^leading zeros/, 'A number cannot start with 0.'],
  [/never closed|unmatched|does not match opening/, 'Check that its brackets come in pairs.'],
  [
    /(global|nonlocal) declaration|parameter and global/,
    '`global` goes at the top of a function, and cannot name a parameter.',
  ],
  [/^duplicate argument/, 'Two parameters cannot have the same name.'],
  [/'await'|'yield'/, 'That word works only in a special kind of function.'],
]

/** What can be said of a syntax error without knowing its cause. */
export function describeSyntaxError(text: string, error: Unparsed): Finding {
  const at = offsetOf(text, error)
  const line = lineAround(text, at)
  const tokens = tokensOf(text)
  const found = tokens.find(({ from, to }) => to > at && from < line.to)
  const last = tokens.findLast(({ to }) => to <= at)
  if (!found) {
    const message = `This line stops too soon: something must follow ${quote(last?.text ?? '')}.`
    return { from: last?.from ?? at, to: last?.to ?? at, message }
  }
  const [, advice = 'Look for something missing or extra just before it.'] =
    REASONS.find(([pattern]) => pattern.test(error.reason)) ?? []
  return {
    from: found.from,
    to: found.to,
    message: `Python did not expect ${quote(found.text)} here. ${advice}`,
  }
}
