import type { CodeLevel, Course } from '../../games/kit/course'
import type { GameChoice } from '../../shared/bots'
import type { ProgramProblem, Remark } from '../../shared/programs'
import type { Failure, Program } from '../../languages/javascript/read-program'
import type { Engine } from '../../languages/javascript/engine/engine'
import type { Played } from '../runner'
import { chooseCause, chooseNotes } from './choose-cause'
import { explainFailure } from '../../languages/javascript/advice/explain'
import { cannotStart, type Ending } from './progress'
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
  readonly endings: readonly Ending[]
  readonly choice: GameChoice | undefined
}

/** Says why a program failed, once its verdict is settled. It offers only fixes that it has tried. */
export class Adviser {
  constructor(
    private readonly engine: Engine,
    private readonly course: Course,
    private readonly level: CodeLevel,
  ) {}

  /** For a program that cannot start. */
  onUnfit(failure: Failure, choice: GameChoice | undefined): Promise<ProgramProblem> {
    const { source, symptom } = failure
    const outcome = cannotStart(source.place(symptom))
    return problemOf(failure, this.#trials({ source, choice, endings: [], index: 0, outcome }))
  }

  async onAttempt(program: Program, { played, visited, ...others }: Reviewed): Promise<Advice> {
    if (played.won) return { problem: null, notes: await notesOn(program) }
    const failure = explainFailure(program, played, visited)
    const { source } = program
    const outcome = outcomeOf(program, played, source.place(failure.symptom))
    const trials = this.#trials({ ...others, source, outcome })
    const problem = await problemOf(failure, trials)
    const notes = await notesOn(program, trials)
    const isProblem = ({ from, message }: Remark) =>
      from === problem.from && message === problem.message
    return { problem, notes: notes.filter((note) => !isProblem(note)) }
  }

  #trials(baseline: Omit<Baseline, 'course' | 'level'>): Trials {
    return new Trials(this.engine, { ...baseline, course: this.course, level: this.level })
  }
}

async function problemOf(failure: Failure, trials: Trials): Promise<ProgramProblem> {
  return { kind: failure.kind, title: failure.title, ...(await chooseCause(failure, trials)) }
}

/** Tidying needs no trial, since the tidied program is the one that was run. */
export async function notesOn({ source, warnings }: Program, trials?: Trials): Promise<Remark[]> {
  const notes = await chooseNotes(warnings, trials)
  return [...source.tidyingNotes, ...notes.map((note) => source.remark(note))]
}
