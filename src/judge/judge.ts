import type { CodeLevel, Course } from '../games/kit/course'
import { itemAt } from '../base/lists'
import { FIRST_CHOICE, seedOfGame, WON, type GameChoice } from '../shared/bots'
import type { Remark, Verdict } from '../shared/programs'
import { countStatements, featuresOf } from '../languages/javascript/analysis/measure'
import { readProgram } from '../languages/javascript/read-program'
import { Adviser, notesOn, type Advice } from './advice'
import { explainFailure } from '../languages/javascript/advice/explain'
import { endingOf, type Ending } from './advice/progress'
import { Attempt } from './attempt'
import type { Engine } from '../languages/javascript/engine/engine'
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
  readonly choice?: GameChoice
  /** The time for a kick-off or a bot's turn, if it is not the usual. */
  readonly seconds?: number
}

export interface BatchJob extends Omit<Job, 'watch'> {
  readonly choice: GameChoice
  readonly games: number
}

/** The first loss is the one to show or, with none, the most eventful win. */
const tellsMore = (next: Played, best: Played): boolean =>
  best.won && (!next.won || next.attempt.called.length > best.attempt.called.length)

/** Checks programs against every setup of their levels, or over many games. */
export class Judge {
  constructor(private readonly engine: Engine) {}

  async check(course: Course, job: Omit<Job, 'course'>): Promise<Verdict> {
    const { level, code, watch, seconds, choice = course.bots && FIRST_CHOICE } = job
    const read = readProgram(code, course, level)
    const adviser = new Adviser(this.engine, course, level)
    if (!read.ok) return unfinishedVerdict(level, await adviser.onUnfit(read.error, choice))
    const runner = new Runner(read.value, this.engine, { seconds })
    const play = (index: number) =>
      runner.play(new Attempt(course, itemAt(level.setups, index), choice))

    // Only two attempts are kept. Hundreds would hold up the first step with collecting garbage.
    const endings: Ending[] = []
    let chosen = { index: 0, played: await play(0) }
    let watched: Played | undefined
    for (const index of level.setups.keys()) {
      const played = index === 0 ? chosen.played : await play(index)
      endings.push(endingOf(played))
      if (tellsMore(played, chosen.played)) chosen = { index, played }
      if (index === watch) watched = played
      if (played.stop.why === 'limit') break
    }
    const results = endings.map((ending) => ending === 'won')
    const passed = !results.includes(false)
    const traceOf = async (index: number, played: Played) => {
      const { steps, output, visited } = await runner.record(played)
      const advice = await adviser.onAttempt(read.value, {
        played,
        visited,
        index,
        endings,
        choice,
      })
      return { trace: { attempt: index, steps, output, problem: advice.problem }, ...advice }
    }
    const first = await traceOf(chosen.index, chosen.played)
    const shown =
      watch === undefined || watch === chosen.index
        ? first
        : await traceOf(watch, watched ?? (await play(watch)))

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
      notes: shown.notes,
      trace: shown.trace,
    }
  }

  /** Reports each game and keeps nothing of it. Stops after one that passes a limit, and gives its notes. */
  async playGames(
    course: Course,
    { level, code, choice, games, seconds }: Omit<BatchJob, 'course'>,
    report: (result: GameResult) => void,
  ): Promise<readonly Remark[]> {
    const read = readProgram(code, course, level)
    const adviser = new Adviser(this.engine, course, level)
    if (!read.ok) {
      const problem = await adviser.onUnfit(read.error, choice)
      report({ kind: problem.kind, title: problem.title, problem })
      return []
    }
    const runner = new Runner(read.value, this.engine, { seconds })
    const setup = itemAt(level.setups, 0)
    let first: Advice | undefined
    for (let game = 1; game <= games; game++) {
      const seeded = { ...choice, seed: seedOfGame(choice.seed, game) }
      const played = await runner.play(new Attempt(course, setup, seeded))
      if (played.won) {
        report(WON)
        continue
      }
      const stopped = played.stop.why === 'limit'
      let advice: Advice | undefined
      if (stopped || !first) {
        const { visited } = await runner.record(played)
        const lost = { played, visited, index: 0, endings: [endingOf(played)], choice: seeded }
        advice = await adviser.onAttempt(read.value, lost)
        first ??= advice
      }
      const { kind, title } = explainFailure(read.value, played)
      report({ kind, title, problem: advice?.problem ?? undefined })
      if (stopped) break
    }
    return first?.notes ?? (await notesOn(read.value))
  }
}
