import type { AnyNode } from 'acorn'
import type { Span } from '../../../shared/programs'
import { findSuspicions } from './doubts'
import { findCommandsAfterTheEnd, findMisplacedLines, findUncalled } from './doubts/order'
import { describeThrown, findChangedConstant, unknownNameIn, type Thrown } from './errors/thrown'
import { diagnoseUnknownName, explainAbsent, findUnknownName } from './errors/unknown-names'
import { isEndless } from '../analysis/endless-loops'
import { contains, guess, type Finding } from '../analysis/finding'
import { headOf } from '../engine/instrument'
import type { Failure, Program } from '../read-program'
import { isLoop, type Loop } from '../analysis/tree'
import type { Attempt } from '../../../judge/attempt'
import { explainLimit } from './explain-limit'
import type { Played } from '../../../judge/runner'
import { explainUnquoted } from './unquoted'

const NOWHERE: Span = { from: 0, to: 0 }

/** Says what ended an attempt, and what may have caused it. `visited` are the sites that ran. */
export function explainFailure(
  program: Program,
  played: Played,
  visited: ReadonlySet<number> = new Set(),
): Failure {
  const { course, source, script } = program
  const { attempt, stop } = played
  const place = script.sites[stop.site] ?? script.sites[[...visited].at(-2) ?? 0] ?? NOWHERE
  const failure = (kind: string, title: string, message: string): Failure => ({
    kind,
    title,
    source,
    symptom: { ...place, message },
    suspects: () => suspectsAt(place, program, played, visited),
  })

  if (stop.why === 'limit') return failure('limit', 'Stopped', explainLimit(program, stop))
  if (stop.why === 'threw') {
    const kind = stop.name === 'SyntaxError' && place.to === 0 ? 'syntax' : 'runtime'
    const error = failure(kind, 'Error', describeThrown(program.tree, stop, place))
    return explainThrown(error, program, attempt, stop)
  }
  if (attempt.refusal) return failure('rule', 'Not allowed', attempt.refusal)
  const { kind, title, message } = course.explainMiss(attempt.view, attempt.called, attempt.events)
  if (program.tree.root.body.length === 0) return failure(kind, title, howToBegin(program))
  return failure(kind, title, message + noteIdleLoop(program, visited))
}

function howToBegin({ level }: Program): string {
  const [chip = ''] = level.palette
  const first = chip.includes('(') ? chip : `${level.commands[0] ?? ''}()`
  return `The program is empty. To begin, click a command, or type one such as \`${first};\`.`
}

function suspectsAt(
  place: Span,
  { course, commands, tree, script, warnings }: Program,
  { attempt, stop }: Played,
  visited: ReadonlySet<number>,
): Finding[] {
  // A doubtful line that never ran cannot be to blame.
  const ran = ({ from, governs }: Finding) => {
    if (governs && contains(governs, place)) return true
    const around = script.sites.flatMap((site, index) =>
      contains(site, { from, to: from }) ? index : [],
    )
    return around.length === 0 || around.some((site) => visited.has(site))
  }
  // An error has an exact message, which only a trial may overrule.
  const isError = stop.why === 'threw' || attempt.refusal !== undefined
  const doubts = [...findSuspicions(tree, commands), ...warnings]
    .filter(({ fix, probe }) => !isError || fix || probe)
    .filter(ran)
  // With dice, another line here or there could win by luck.
  const isChance = course.bots && stop.why === 'halted' && !isError
  if (isChance) return doubts
  // A moved line may get a long loop under a limit, but then it is the limit that should be named.
  const isStuck = (loop: Loop) => loop.start === place.from && isEndless(tree, loop, commands)
  const isOnlyLong = stop.why === 'limit' && !tree.nodes.filter(isLoop).some(isStuck)
  const didNothing = stop.why === 'finished' && attempt.called.length === 0
  const finalCommands = stop.why === 'halted' ? (course.finalCommands ?? []) : []
  return [
    ...doubts,
    ...findUncalled(tree, place, didNothing),
    ...findCommandsAfterTheEnd(tree, place, finalCommands),
    ...(course.bots || isOnlyLong ? [] : findMisplacedLines(tree, place)),
  ]
}

/** Adds what the error itself tells to the suspects of any failure. */
function explainThrown(
  error: Failure,
  program: Program,
  attempt: Attempt,
  thrown: Thrown,
): Failure {
  const { tree, course, level } = program
  const { symptom } = error
  const name = unknownNameIn(thrown)
  const unknown = name && findUnknownName(tree, level, name, symptom.from)
  if (!unknown) {
    const suspects = () => [...findChangedConstant(tree, thrown, symptom), ...error.suspects()]
    return { ...error, suspects }
  }
  const absent = explainAbsent(unknown, course)
  if (absent)
    return { ...error, kind: 'rule', title: 'Not on this level', suspects: () => [absent] }

  // No doubt elsewhere explains an unknown name, unless mending it mends everything.
  const suspects = () => [
    ...explainUnquoted(unknown, attempt),
    ...diagnoseUnknownName(unknown),
    ...error.suspects().map(guess),
  ]
  return { ...error, suspects }
}

/** Only when no loop went round at all, since one of several may rightly have nothing to do. */
function noteIdleLoop(
  { tree, script, source, course }: Program,
  visited: ReadonlySet<number>,
): string {
  if (course.bots) return ''
  const starts = new Set([...visited].map((site) => script.sites[site]?.from))
  const ran = (node: AnyNode) => starts.has(headOf(node).from)
  const loops = tree.nodes.filter(isLoop).filter(ran)
  const [first] = loops
  // An empty body has no steps to show that it ran.
  const wentRound = ({ body }: Loop) => tree.within(body).some(ran) || !tree.childrenOf(body).length
  if (!first || loops.some(wentRound)) return ''
  return ` The loop on line ${source.place(headOf(first)).line} did not go round even once.`
}
