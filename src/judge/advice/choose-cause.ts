import type { Remark, Span } from '../../shared/programs'
import type { Failure } from '../language'
import type { Finding } from './finding'
import type { Trial, Trials } from './trials'

// A language only proposes causes. Here its proposals are tried.

/** The reasons to name a finding as the cause, from the weakest to the strongest. */
const GROUNDS = ['a guess that runs', 'bears on it', 'sure', 'helps', 'passes'] as const
type Grounds = (typeof GROUNDS)[number]

const overlap = (a: Span, b: Span) => a.from <= b.to && b.from <= a.to

function trialOf(finding: Finding, trials: Trials): Trial | undefined {
  const edits = finding.fix?.edits ?? finding.probe
  if (!edits) return undefined
  const quick = finding.certainty === 'guess'
  return trials.try(trials.baseline.source.editsAsWritten(edits), { quick })
}

function groundsFor(
  finding: Finding,
  trial: Trial | undefined,
  symptom: Span,
): Grounds | undefined {
  const { certainty = 'likely', governs, fix, probe } = finding
  if (trial?.passes) return 'passes'
  if (certainty === 'guess') return trial?.helps && trial.isSound ? 'a guess that runs' : undefined
  if (trial?.helps) return 'helps'
  if (certainty === 'sure') return 'sure'
  // The failure must lie in the doubtful code, and must not happen just the same once that is mended.
  const matters = fix || probe ? trial?.matters : true
  return governs && overlap(governs, symptom) && matters ? 'bears on it' : undefined
}

/** The suspect with the best grounds or, with none, the symptom. It keeps its fix only if that helped. */
export function chooseCause(failure: Failure, trials: Trials): Remark {
  let best = { cause: withoutFix(failure.symptom), merit: [-1] }
  for (const finding of failure.suspects()) {
    const trial = trialOf(finding, trials)
    const grounds = groundsFor(finding, trial, failure.symptom)
    if (!grounds) continue
    const strength = GROUNDS.indexOf(grounds)
    const next = trial?.helps
      ? { cause: finding, merit: [strength, Number(trial.isSound), trial.won] }
      : { cause: withoutFix(finding), merit: [strength] }
    if (isGreater(next.merit, best.merit)) best = next
    if (grounds === 'passes') break
  }
  return failure.source.remark(best.cause)
}

/**
 * One note for each doubtful place, with the first of its fixes that helps. A program that has not
 * failed has no trials, since no fix could get it further.
 */
export function chooseNotes(warnings: readonly Finding[], trials?: Trials): Finding[] {
  const notes = new Map<number, Finding>()
  for (const warning of warnings) {
    const known = notes.get(warning.from)
    if (known?.fix) continue
    const trial = trials && warning.fix && trialOf(warning, trials)
    if (trial?.helps) notes.set(warning.from, warning)
    else if (!known) notes.set(warning.from, withoutFix(warning))
  }
  return [...notes.values()]
}

const withoutFix = (finding: Finding): Finding => ({ ...finding, fix: undefined })

function isGreater(merit: readonly number[], other: readonly number[]): boolean {
  const differences = merit.map((value, index) => value - (other[index] ?? 0))
  return (differences.find((difference) => difference !== 0) ?? 0) > 0
}
