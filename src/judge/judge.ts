import { itemAt } from '../base/lists'
import type { CodeLevel, Course } from '../games/kit/course'
import { SHAPES } from '../games/kit/teaching'
import { FIRST_CHOICE, seedOfGame, WON } from '../shared/bots'
import type { GameChoice, ProgramProblem, Remark, Verdict } from '../shared/programs'
import { Adviser, notesOn, type Advice } from './advice'
import { explainFailure } from './advice/explain'
import { finishOf, type Finish } from './advice/progress'
import { Attempt, type Played } from './attempt'
import { AttemptRunner } from './attempt-runner'
import type { Language } from './language'
import type { GameResult } from './tally'
import { ENDINGS, ONLY_COMMANDS } from './words'

const NOWHERE = { from: 0, to: 0, line: 1, column: 1 }

export interface Job {
  readonly level: CodeLevel
  readonly code: string
  /**
   * The attempt to trace. By default it is the first that fails or, if none does, the most eventful.
   * With `none`, the verdict has no trace.
   */
  readonly watch?: number | 'none'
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

/** Checks a program against every setup of its level. */
export function checkProgram(language: Language, course: Course, job: Job): Verdict {
  const { level, code, watch, seconds, choice = course.bots && FIRST_CHOICE } = job
  const read = language.read(code, course, level)
  const adviser = new Adviser(language, course, level)
  if (!read.ok) return unfitVerdict(level, adviser.onUnfit(read.error, choice))
  const program = read.value
  const { statements, features } = program.measure()
  // Otherwise a copy of the program would pass for a prediction of it.
  if (level.predict && SHAPES.some((shape) => features.has(shape))) {
    return unfitVerdict(level, { ...ENDINGS.notOnThisLevel, ...NOWHERE, message: ONLY_COMMANDS })
  }
  const runner = new AttemptRunner(program, { seconds })
  const play = (index: number) =>
    runner.play(new Attempt(course, itemAt(level.setups, index), choice))

  // Only two attempts are kept. Hundreds would hold up the first step with collecting garbage.
  const endings: Finish[] = []
  let chosen = { index: 0, played: play(0) }
  let watched: Played | undefined
  for (const index of level.setups.keys()) {
    const played = index === 0 ? chosen.played : play(index)
    endings.push(finishOf(played))
    if (tellsMore(played, chosen.played)) chosen = { index, played }
    if (index === watch) watched = played
    if (played.stop.why === 'limit') break
  }
  const results = endings.map((ending) => ending === 'won')
  const passed = !results.includes(false)

  function review(index: number, played: Played): Pick<Verdict, 'trace'> & Advice {
    // A loss is always traced, since its advice needs to know which lines ran.
    if (played.won && watch === 'none')
      return { trace: null, problem: null, notes: notesOn(program) }
    const { steps, output, visited } = runner.record(played)
    const advice = adviser.onAttempt(program, { played, visited, index, endings, choice })
    const trace = { attempt: index, steps, output, problem: advice.problem }
    return { ...advice, trace: watch === 'none' ? null : trace }
  }
  const first = review(chosen.index, chosen.played)
  const isOther = typeof watch === 'number' && watch !== chosen.index
  const { notes, trace } = isOther ? review(watch, watched ?? play(watch)) : first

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
    features: [...features],
    problem: first.problem,
    notes,
    trace,
  }
}

function unfitVerdict(level: CodeLevel, problem: ProgramProblem): Verdict {
  return {
    passed: false,
    attempts: level.setups.length,
    won: 0,
    results: [],
    stars: { wins: false, idea: false, par: false },
    statements: 0,
    features: [],
    problem,
    notes: [],
    trace: null,
  }
}

/** Reports each game of a bot and keeps nothing of it. Stops after one that passes a limit, and gives the notes. */
export function playGames(
  language: Language,
  course: Course,
  { level, code, choice, games, seconds }: BatchJob,
  report: (result: GameResult) => void,
): readonly Remark[] {
  const read = language.read(code, course, level)
  const adviser = new Adviser(language, course, level)
  if (!read.ok) {
    report({ ...read.error.ending, problem: adviser.onUnfit(read.error, choice) })
    return []
  }
  const program = read.value
  const runner = new AttemptRunner(program, { seconds })
  const setup = itemAt(level.setups, 0)
  let first: Advice | undefined
  for (let game = 1; game <= games; game++) {
    const seeded = { ...choice, seed: seedOfGame(choice.seed, game) }
    const played = runner.play(new Attempt(course, setup, seeded))
    if (played.won) {
      report(WON)
      continue
    }
    const stopped = played.stop.why === 'limit'
    let advice: Advice | undefined
    if (stopped || !first) {
      const { visited } = runner.record(played)
      const lost = { played, visited, index: 0, endings: [finishOf(played)], choice: seeded }
      advice = adviser.onAttempt(program, lost)
      first ??= advice
    }
    report({ ...explainFailure(program, played).ending, problem: advice?.problem ?? undefined })
    if (stopped) break
  }
  return first?.notes ?? notesOn(program)
}
