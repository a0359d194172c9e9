import type { Command } from '../../../games/kit/course'
import { chooseSuspects } from '../../../judge/advice/explain'
import { guess } from '../../../judge/advice/finding'
import type { Played } from '../../../judge/attempt'
import type { Failure, Program } from '../../../judge/language'
import { ENDINGS } from '../../../judge/words'
import type { Tree } from '../analysis/tree'
import { findSuspicions } from './doubts'
import { findCommandsAfterTheEnd, findMisplacedLines, findUncalled } from './doubts/order'
import { describeThrown, findChangedConstant, unknownNameIn } from './errors/thrown'
import { diagnoseUnknownName, explainAbsent, explainUnquoted } from './errors/unknown-names'
import { findUnknownName } from './errors/unknown-names'

/** JavaScript's `Program.explain`. `commands` are those that the level has. */
export function explain(
  program: Program & { readonly tree: Tree; readonly commands: readonly Command[] },
  failure: Failure,
  played: Played,
  visited: ReadonlySet<number>,
): Failure {
  const { tree, commands, course, level } = program
  const { attempt, stop } = played
  const place = { from: failure.symptom.from, to: failure.symptom.to }
  const suspects = () =>
    chooseSuspects(
      program,
      played,
      { place, visited },
      {
        suspicions: () => findSuspicions(tree, commands),
        uncalled: (didNothing) => findUncalled(tree, place, didNothing),
        afterTheEnd: (finalCommands) => findCommandsAfterTheEnd(tree, place, finalCommands),
        misplaced: () => findMisplacedLines(tree, place),
      },
    )
  if (stop.why !== 'threw') return { ...failure, suspects }

  // QuickJS refuses a few programs that the parser takes.
  const isUncompiled = stop.name === 'SyntaxError' && place.to === 0
  const symptom = { ...place, message: describeThrown(tree, stop, place) }
  const error = { ...failure, ending: isUncompiled ? ENDINGS.cannotStart : ENDINGS.error, symptom }
  const name = unknownNameIn(stop)
  const unknown = name && findUnknownName(tree, level, name, place.from)
  if (!unknown) {
    return { ...error, suspects: () => [...findChangedConstant(tree, stop, place), ...suspects()] }
  }
  const absent = explainAbsent(unknown, course)
  if (absent) return { ...error, ending: ENDINGS.notOnThisLevel, suspects: () => [absent] }
  return {
    ...error,
    // No doubt elsewhere explains an unknown name, unless mending it mends everything.
    suspects: () => [
      ...explainUnquoted(unknown, attempt),
      ...diagnoseUnknownName(unknown),
      ...suspects().map(guess),
    ],
  }
}
