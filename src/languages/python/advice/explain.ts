import { chooseSuspects } from '../../../judge/advice/explain'
import { guess } from '../../../judge/advice/finding'
import type { Played } from '../../../judge/attempt'
import type { Failure, Program } from '../../../judge/language'
import { ENDINGS } from '../../../judge/words'
import { proseInPython } from '../../../shared/python-spelling'
import { spanOf, type Reading } from '../analysis/tree'
import { findSuspicions } from './doubts'
import { describeThrown, diagnoseThrown } from './errors'
import { findCommandsAfterTheEnd, findMisplacedLines, findUncalled } from './order'
import { diagnoseUnknownName, explainAbsent, findUnknownName } from './unknown-names'

/** Python's `Program.explain`. */
export function explain(
  program: Program,
  reading: Reading,
  failure: Failure,
  played: Played,
  visited: ReadonlySet<number>,
): Failure {
  const { tree } = reading
  const { attempt, stop } = played
  const place = spanOf(failure.symptom)
  const suspects = () =>
    chooseSuspects(
      program,
      played,
      { place, visited },
      {
        suspicions: () => findSuspicions(reading),
        uncalled: (didNothing) => findUncalled(tree, place, didNothing),
        afterTheEnd: (finalCommands) => findCommandsAfterTheEnd(reading, place, finalCommands),
        misplaced: () => findMisplacedLines(tree, place),
      },
    )
  if (stop.why !== 'threw') {
    return {
      ...failure,
      symptom: { ...place, message: proseInPython(failure.symptom.message) },
      suspects,
    }
  }

  const error = { ...failure, symptom: { ...place, message: describeThrown(tree, stop, place) } }
  const unknown = findUnknownName(reading, stop, place)
  if (!unknown) {
    return { ...error, suspects: () => [...diagnoseThrown(reading, stop, place), ...suspects()] }
  }
  const absent = explainAbsent(unknown, program.course)
  if (absent) return { ...error, ending: ENDINGS.notOnThisLevel, suspects: () => [absent] }
  // No doubt elsewhere explains an unknown name, unless mending it mends everything.
  return {
    ...error,
    suspects: () => [...diagnoseUnknownName(unknown, attempt), ...suspects().map(guess)],
  }
}
