import type { CodeLevel, Course } from '../../games/kit/course'
import { itemAt } from '../../base/lists'
import { applyEdits, type GameChoice, type Edit, type Place } from '../../shared/programs'
import type { Source } from '../source'
import { Attempt, type Played } from '../attempt'
import type { Language, Program } from '../language'
import type { Call, Reply } from '../limit-keeper'
import { AttemptRunner } from '../attempt-runner'
import { cannotStart, differs, finishOf, isFurther, isSound, isWorse } from './progress'
import type { Finish, Outcome } from './progress'

/** What all the trials for one failure may spend. These are counts, so advice is the same everywhere. */
const BUDGET = {
  fixes: 80,
  /** The length of all the copies together, so that a huge program gets only a few. */
  characters: 200_000,
  /** In the units of `Played.work`. */
  work: 0.2,
  /** A bot's commands cost more, and it gives more of them. */
  commands: { course: 60_000, bot: 10_000 },
  /** An attempt that gives more is taken for a runaway. */
  commandsInAnAttempt: { course: 400, bot: 2500 },
} as const

/** The share of the work that is left that one run may take, so that a runaway leaves some for the rest. */
const EFFORT = { full: 1 / 3, quick: 1 / 20 } as const

/** A program that failed, and all that is needed to try another in its place. */
export interface Baseline {
  readonly course: Course
  readonly level: CodeLevel
  readonly choice: GameChoice | undefined
  readonly source: Source
  /** How each attempt ended. It stops at one that passed a limit, and is empty if none could start. */
  readonly endings: readonly Finish[]
  /** The attempt that is being explained. */
  readonly index: number
  readonly outcome: Outcome
}

/** What came of trying some edits. */
export interface Trial {
  /** They changed how the attempt that is being explained goes. */
  readonly matters: boolean
  /** They got that attempt further, and made no other worse. */
  readonly helps: boolean
  /** That attempt now runs with no error. */
  readonly isSound: boolean
  /** How many attempts were won before the trial knew enough. */
  readonly won: number
  readonly passes: boolean
}

const NO_EFFECT: Trial = { matters: false, helps: false, isSound: false, won: 0, passes: false }

export function outcomeOf({ course }: Program, played: Played, { line, column }: Place): Outcome {
  const { called, turns, view } = played.attempt
  const distance = course.distanceToWin?.(view)
  return { ending: finishOf(played), line, column, called, turns, distance }
}

/** Ends a runaway long before the usual limit on commands would. */
class ShortAttempt extends Attempt {
  most = Infinity

  get isCutShort(): boolean {
    return this.called.length >= this.most
  }

  override perform(call: Call): Reply {
    return this.isCutShort ? 'over' : super.perform(call)
  }
}

/** Runs changed copies of a program that has failed, within one budget. */
export class Trials {
  readonly #tried = new Map<string, Trial>()
  readonly #kind: 'course' | 'bot'
  readonly #left: Record<'fixes' | 'characters' | 'work' | 'commands', number>

  constructor(
    private readonly language: Language,
    readonly baseline: Baseline,
  ) {
    this.#kind = baseline.course.bots ? 'bot' : 'course'
    this.#left = { ...BUDGET, commands: BUDGET.commands[this.#kind] }
  }

  /**
   * The edits are to the program as it was written. A `quick` trial only asks whether it then passes.
   * Once the budget is spent, no edits have any effect.
   */
  try(edits: readonly Edit[], { quick = false } = {}): Trial {
    const key = JSON.stringify(edits)
    const known = this.#tried.get(key)
    if (known || this.#isSpent) return known ?? NO_EFFECT
    const trial = this.#run(edits, quick)
    this.#tried.set(key, trial)
    return trial
  }

  get #isSpent(): boolean {
    return Object.values(this.#left).some((left) => left <= 0)
  }

  #run(edits: readonly Edit[], quick: boolean): Trial {
    const { course, level, source, endings, index, outcome: before } = this.baseline
    const code = applyEdits(source.written, edits)
    this.#left.fixes--
    this.#left.characters -= code.length
    const placeBefore = (changed: Source, at: number) => {
      const from = offsetBefore(edits, changed.asWritten({ from: at, to: at }).from)
      return source.withLine({ from, to: from })
    }

    const read = this.language.read(code, course, level)
    if (!read.ok) {
      const { source: changed, symptom } = read.error
      const after = cannotStart(placeBefore(changed, symptom.from))
      return { ...NO_EFFECT, helps: isFurther(before, after), matters: differs(before, after) }
    }

    const program = read.value
    const effort = this.#left.work * (quick ? EFFORT.quick : EFFORT.full)
    const runner = new AttemptRunner(program, { effort })
    const played = this.#play(runner, index)
    const site = program.sites[played.stop.site]
    const after = outcomeOf(program, played, placeBefore(program.source, site?.from ?? 0))
    const trial = {
      ...NO_EFFECT,
      matters: differs(before, after),
      isSound: isSound(after.ending),
    }
    if (!isFurther(before, after)) return trial

    // Only a fix that has helped one attempt is worth the others, of which there may be hundreds.
    const needsAll = !quick && before.ending !== 'cannot start'
    let won = 0
    for (const other of level.setups.keys()) {
      if (!needsAll && (won < other || !played.won)) break
      if (this.#left.commands <= 0 || this.#left.work <= 0)
        return { ...trial, helps: !endings.length }
      const ending = other === index ? after.ending : finishOf(this.#play(runner, other))
      if (isWorse(endings[other] ?? 'cannot start', ending)) return trial
      if (ending === 'won') won++
      if (ending === 'limit') break
    }
    const passes = won === level.setups.length
    return { ...trial, matters: true, helps: passes || needsAll || !endings.length, won, passes }
  }

  #play(runner: AttemptRunner, index: number): Played {
    const { course, level, choice, outcome } = this.baseline
    const attempt = new ShortAttempt(course, itemAt(level.setups, index), choice)
    const given = outcome.ending === 'limit' ? 0 : outcome.called.length
    attempt.most = given + BUDGET.commandsInAnAttempt[this.#kind]
    const played = runner.play(attempt)
    this.#left.commands -= attempt.called.length
    this.#left.work -= played.work
    if (played.won || !attempt.isCutShort) return played
    return { ...played, stop: { why: 'limit', limit: 'commands', site: played.stop.site } }
  }
}

/** Where an offset in a changed program was before the edits. What they put in is at their start. */
function offsetBefore(edits: readonly Edit[], offset: number): number {
  let shift = 0
  for (const { from, to, insert } of edits) {
    if (offset < from + shift) break
    if (offset < from + shift + insert.length) return from
    shift += insert.length - (to - from)
  }
  return offset - shift
}
