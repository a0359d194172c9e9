import type { CodeLevel, Course } from '../../games/kit/course'
import { itemAt } from '../../games/kit/lists'
import { FIRST_DEAL, seedOfGame, WON, type Deal } from '../../shared/bots'
import type { ProgramProblem, Remark, Trace, Verdict } from '../../shared/programs'
import { countStatements, featuresOf } from '../programs/measure'
import { readProgram, type Program } from '../programs/read-program'
import { Attempt } from './attempt'
import type { Engine } from './engine'
import { explainFailure, nameFailure } from './explain'
import { Runner, type Played } from './runner'
import type { GameResult } from './tally'
import { unfinishedVerdict } from './unfinished-verdict'

export interface Job {
  readonly course: string
  readonly level: CodeLevel
  readonly code: string
  /** The attempt to trace. Otherwise the first that fails or, if none does, the most eventful. */
  readonly watch?: number
  /** The game that a bot is given. */
  readonly deal?: Deal
  /** The time for a kick-off or a bot's turn, if it is not the usual. */
  readonly seconds?: number
}

export interface BatchJob extends Omit<Job, 'watch'> {
  readonly deal: Deal
  readonly games: number
}

/** The first loss is the one to show or, with none, the most eventful win. */
const tellsMore = (next: Played, best: Played): boolean =>
  best.won && (!next.won || next.attempt.called.length > best.attempt.called.length)

async function traceOf(runner: Runner, played: Played): Promise<Omit<Trace, 'attempt'>> {
  const { attempt, stop, won } = played
  const { steps, output, visited } = await runner.record(played)
  const problem = won ? null : explainFailure(runner.program, attempt, stop, visited)
  return { steps, output, problem }
}

/** What is worth knowing about a program, beside the problem that is shown. */
function notesOn({ source, warnings }: Program, problem: ProgramProblem | null): Remark[] {
  const remarks = warnings.map((warning) => source.remark(warning))
  return [...source.tidyingNotes, ...remarks].filter(
    ({ from, message }) => from !== problem?.from || message !== problem.message,
  )
}

/** Checks programs against every setup of their levels, or over many games. */
export class Judge {
  constructor(private readonly engine: Engine) {}

  async check(course: Course, job: Omit<Job, 'course'>): Promise<Verdict> {
    const { level, code, watch, seconds, deal = course.bots && FIRST_DEAL } = job
    const read = readProgram(code, course, level)
    if (!read.ok) return unfinishedVerdict(level, read.error)
    const runner = new Runner(read.value, this.engine, { seconds })
    const play = (index: number) =>
      runner.play(new Attempt(course, itemAt(level.setups, index), deal))

    // Only two attempts are kept. Hundreds would hold up the first step with collecting garbage.
    const results: boolean[] = []
    let chosen = { index: 0, played: await play(0) }
    let watched: Played | undefined
    for (const index of level.setups.keys()) {
      const played = index === 0 ? chosen.played : await play(index)
      results.push(played.won)
      if (tellsMore(played, chosen.played)) chosen = { index, played }
      if (index === watch) watched = played
      if (played.stop.why === 'limit') break
    }
    const passed = !results.includes(false)
    const first = await traceOf(runner, chosen.played)
    const shown = watch ?? chosen.index
    const trace =
      shown === chosen.index ? first : await traceOf(runner, watched ?? (await play(shown)))

    const statements = countStatements(read.value.tree)
    const features = featuresOf(read.value.tree)
    const starred = passed && !course.bots
    return {
      passed,
      attempts: level.setups.length,
      won: results.filter(Boolean).length,
      results,
      stars: {
        wins: starred,
        idea: starred && (level.idea?.uses.every((feature) => features.has(feature)) ?? false),
        par: starred && statements <= (level.par ?? 0),
      },
      statements,
      problem: first.problem,
      notes: notesOn(read.value, trace.problem),
      trace: { ...trace, attempt: shown },
    }
  }

  /** Reports each game and keeps nothing of it. Stops after one that passes a limit, and gives its notes. */
  async playGames(
    course: Course,
    { level, code, deal, games, seconds }: Omit<BatchJob, 'course'>,
    report: (result: GameResult) => void,
  ): Promise<readonly Remark[]> {
    const read = readProgram(code, course, level)
    if (!read.ok) {
      report({ kind: read.error.kind, title: read.error.title, problem: read.error })
      return []
    }
    const runner = new Runner(read.value, this.engine, { seconds })
    const setup = itemAt(level.setups, 0)
    let firstProblem = null
    for (let game = 1; game <= games; game++) {
      const seed = seedOfGame(deal.seed, game)
      const played = await runner.play(new Attempt(course, setup, { ...deal, seed }))
      const { attempt, stop, won } = played
      if (won) {
        report(WON)
        continue
      }
      const stopped = stop.why === 'limit'
      const traced: Pick<Verdict, 'problem'> | undefined =
        stopped || !firstProblem ? await traceOf(runner, played) : undefined
      firstProblem ??= traced?.problem ?? null
      report({ ...nameFailure(read.value, attempt, stop), problem: traced?.problem ?? undefined })
      if (stopped) break
    }
    return notesOn(read.value, firstProblem)
  }
}
