import type { CodeLevel, Course } from '../../games/kit/course'
import type { GameChoice, ProgramProblem, Remark } from '../../shared/programs'
import type { Played } from '../attempt'
import type { Failure, Language, Program } from '../language'
import { chooseCause, chooseNotes } from './choose-cause'
import { explainFailure } from './explain'
import { cannotStart, type Finish } from './progress'
import { outcomeOf, Trials, type Baseline } from './trials'

export interface Advice {
  readonly problem: ProgramProblem | null
  /** What is worth knowing about the program, beside its problem. */
  readonly notes: readonly Remark[]
}

/** One attempt of a program, among its others. */
export interface Reviewed {
  readonly played: Played
  /** The sites of the statements that ran. */
  readonly visited: ReadonlySet<number>
  readonly index: number
  readonly endings: readonly Finish[]
  readonly choice: GameChoice | undefined
}

/** Says why a program failed, once its verdict is settled. It offers only fixes that it has tried. */
export class Adviser {
  constructor(
    private readonly language: Language,
    private readonly course: Course,
    private readonly level: CodeLevel,
  ) {}

  /** Explains a program that cannot start. */
  onUnfit(failure: Failure, choice: GameChoice | undefined): ProgramProblem {
    const { source, symptom } = failure
    const outcome = cannotStart(source.place(symptom))
    return problemOf(failure, this.#trials({ source, choice, endings: [], index: 0, outcome }))
  }

  onAttempt(program: Program, { played, visited, ...others }: Reviewed): Advice {
    if (played.won) return { problem: null, notes: notesOn(program) }
    const failure = explainFailure(program, played, visited)
    const { source } = program
    const outcome = outcomeOf(program, played, source.place(failure.symptom))
    const trials = this.#trials({ ...others, source, outcome })
    const problem = problemOf(failure, trials)
    const notes = notesOn(program, trials)
    const isProblem = ({ from, message }: Remark) =>
      from === problem.from && message === problem.message
    return { problem, notes: notes.filter((note) => !isProblem(note)) }
  }

  #trials(baseline: Omit<Baseline, 'course' | 'level'>): Trials {
    return new Trials(this.language, { ...baseline, course: this.course, level: this.level })
  }
}

function problemOf(failure: Failure, trials: Trials): ProgramProblem {
  const { kind, title } = failure.ending
  return { kind, title, ...chooseCause(failure, trials) }
}

/** Tidying needs no trial, since the tidied program is the one that was run. */
export function notesOn({ source, warnings }: Program, trials?: Trials): Remark[] {
  const notes = chooseNotes(warnings, trials)
  return [...source.tidyingNotes, ...notes.map((note) => source.remark(note))]
}
