import type { Ending } from '../../shared/bots'
import type { Span } from '../../shared/programs'
import type { Played } from '../attempt'
import type { Failure, Loop, Program } from '../language'
import { describeEmptyProgram, describeIdleLoop, describeLimit, ENDINGS } from '../words'
import { contains, type Finding } from './finding'

const NOWHERE: Span = { from: 0, to: 0 }

/** Says what ended an attempt, and what may have caused it. `visited` are the sites that ran. */
export function explainFailure(
  program: Program,
  played: Played,
  visited: ReadonlySet<number> = new Set(),
): Failure {
  const { source, sites } = program
  const place = sites[played.stop.site] ?? sites[[...visited].at(-2) ?? 0] ?? NOWHERE
  const { message, ...ending } = describeEnding(program, played, visited)
  const failure = { ending, source, symptom: { ...place, message }, suspects: () => [] }
  return program.explain(failure, played, visited)
}

function describeEnding(
  program: Program,
  { attempt, stop }: Played,
  visited: ReadonlySet<number>,
): Ending & { message: string } {
  const { course, level, source, sites } = program
  if (stop.why === 'limit') {
    const loop = loopAt(program, sites[stop.site])
    const where = !loop ? 'on a line' : loop.isEndless() ? 'in an endless loop' : 'in a loop'
    return { ...ENDINGS.limit, message: describeLimit(stop.limit, where) }
  }
  if (stop.why === 'threw') return { ...ENDINGS.error, message: stop.message }
  if (attempt.refusal) return { ...ENDINGS.refused, message: attempt.refusal }

  const miss = course.explainMiss(attempt.view, attempt.called, attempt.events)
  if (program.isEmpty) {
    const [chip = ''] = level.palette
    const first = chip.includes('(') ? chip : `${level.commands[0] ?? ''}()`
    return { ...miss, message: describeEmptyProgram(first) }
  }
  const idle = course.bots ? undefined : findIdleLoop(program, visited)
  if (!idle) return miss
  return { ...miss, message: `${miss.message} ${describeIdleLoop(source.place(idle.head).line)}` }
}

const loopAt = ({ loops }: Program, place: Span | undefined): Loop | undefined =>
  loops.find(({ head }) => head.from === place?.from)

/** There is one only when no loop went round at all, since one of several may rightly have nothing to do. */
function findIdleLoop({ loops, sites }: Program, visited: ReadonlySet<number>): Loop | undefined {
  const ran = [...visited].flatMap((site) => sites[site] ?? [])
  const reached = loops.filter(({ head }) => ran.some(({ from }) => from === head.from))
  const wentRound = ({ body }: Loop) => !body || ran.some((site) => contains(body, site))
  return reached.some(wentRound) ? undefined : reached[0]
}

/** What a language can suspect, when a program that it has read goes on to fail. */
export interface Suspects {
  /** Code that is often meant, and so is mentioned only as the cause of a failure. */
  suspicions(): Finding[]
  /** Functions that are never called. */
  uncalled(didNothing: boolean): Finding[]
  /** Commands that come after one of these, and so never run. */
  afterTheEnd(finalCommands: readonly string[]): Finding[]
  /** Lines that may belong elsewhere. */
  misplaced(): Finding[]
}

/** Those of a language's suspects that could be to blame for a failure at `place`. */
export function chooseSuspects(
  program: Program,
  { attempt, stop }: Played,
  { place, visited }: { place: Span; visited: ReadonlySet<number> },
  find: Suspects,
): Finding[] {
  const { course, sites, warnings } = program
  // A doubtful line that never ran cannot be to blame.
  const ran = ({ from, governs }: Finding) => {
    if (governs && contains(governs, place)) return true
    const around = sites.flatMap((site, index) => (contains(site, { from, to: from }) ? index : []))
    return around.length === 0 || around.some((site) => visited.has(site))
  }
  // An error has an exact message, which only a trial may overrule.
  const isError = stop.why === 'threw' || attempt.refusal !== undefined
  const doubts = [...find.suspicions(), ...warnings]
    .filter(({ fix, probe }) => !isError || fix || probe)
    .filter(ran)
  // With dice, another line here or there could win by luck.
  if (course.bots && stop.why === 'halted' && !isError) return doubts
  // A moved line may get a long loop under a limit, but then it is the limit that should be named.
  const isOnlyLong = stop.why === 'limit' && !loopAt(program, place)?.isEndless()
  return [
    ...doubts,
    ...find.uncalled(stop.why === 'finished' && attempt.called.length === 0),
    ...find.afterTheEnd(stop.why === 'halted' ? (course.finalCommands ?? []) : []),
    ...(course.bots || isOnlyLong ? [] : find.misplaced()),
  ]
}
