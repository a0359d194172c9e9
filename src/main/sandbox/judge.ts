import type { CodeLevel, Course } from '../../games/kit/course'
import { itemAt } from '../../games/kit/lists'
import type { Place, ProgramProblem, Trace, Verdict } from '../../shared/programs'
import { countStatements, featuresOf } from '../programs/measure'
import { readProgram, type Program } from '../programs/read-program'
import { Attempt } from './attempt'
import type { Engine } from './engine'
import { explainFailure } from './explain'
import { KnownPaths, type Path } from './known-paths'
import { record } from './record'
import type { Stop } from './referee'
import { unfinishedVerdict } from './unfinished-verdict'

export interface Job {
  readonly course: string
  readonly level: CodeLevel
  readonly code: string
  /** The attempt to trace. Otherwise the first that fails or, if none does, the most eventful. */
  readonly watch?: number
}

/** Signs of life, for a watchdog. */
export interface Monitor {
  /** A run of the program begins. */
  running(): void
  busyAt(place: Place): void
}

interface Played {
  readonly attempt: Attempt
  readonly stop: Stop
}

/** Checks programs against every setup of their levels, one at a time. */
export class Judge {
  constructor(
    private readonly engine: Engine,
    private readonly monitor?: Monitor,
  ) {}

  async check(course: Course, { level, code, watch }: Omit<Job, 'course'>): Promise<Verdict> {
    const read = readProgram(code, course, level)
    if (!read.ok) return unfinishedVerdict(level, read.error)
    const program = read.value

    const played = await this.#playAll(program)
    const results = played.map(({ attempt }) => attempt.won)
    const passed = !results.includes(false)
    const lengths = played.map(({ attempt }) => attempt.called.length)
    const chosen = passed ? lengths.indexOf(Math.max(...lengths)) : results.indexOf(false)
    const first = await this.#trace(program, chosen, itemAt(played, chosen))
    const trace =
      watch === undefined || watch === chosen
        ? first
        : await this.#trace(program, watch, played[watch] ?? (await this.#play(program, watch)))

    const statements = countStatements(program.tree)
    const features = featuresOf(program.tree)
    return {
      passed,
      attempts: level.setups.length,
      won: results.filter(Boolean).length,
      results,
      stars: {
        wins: passed,
        idea: passed && (level.idea?.uses ?? []).every((feature) => features.has(feature)),
        par: passed && statements <= (level.par ?? Infinity),
      },
      statements,
      problem: first.problem,
      notes: notesOn(program, trace.problem),
      trace,
    }
  }

  async #playAll(program: Program): Promise<Played[]> {
    const known = new KnownPaths()
    const played: Played[] = []
    for (const [index, setup] of program.level.setups.entries()) {
      const attempt = new Attempt(program.course, setup)
      const stop = known.replay(attempt)
      const next = stop ? { attempt, stop } : await this.#play(program, index, known)
      played.push(next)
      if (next.stop.why === 'limit') break
    }
    return played
  }

  async #play(program: Program, index: number, known?: KnownPaths): Promise<Played> {
    const { course, level, script, source } = program
    const attempt = new Attempt(course, itemAt(level.setups, index))
    const path: Path[number][] = []
    this.monitor?.running()
    const stop = await this.engine.run(
      { code: script.code, commands: level.commands, tracedSteps: 0 },
      {
        command(call) {
          const answer = attempt.perform(call)
          path.push([call, answer])
          return answer
        },
        progress: (site) => {
          const span = script.sites[site]
          if (span) this.monitor?.busyAt(source.place(span))
        },
      },
    )
    known?.remember(path, stop)
    return { attempt, stop }
  }

  async #trace(program: Program, index: number, { attempt, stop }: Played): Promise<Trace> {
    this.monitor?.running()
    const setup = itemAt(program.level.setups, index)
    const { steps, output, visited } = await record(this.engine, program, setup, stop)
    const problem = attempt.won ? null : explainFailure(program, attempt, stop, visited)
    return { attempt: index, steps, output, problem }
  }
}

function notesOn({ source, warnings }: Program, problem: ProgramProblem | null): Verdict['notes'] {
  const remarks = warnings.map((warning) => source.remark(warning))
  return [...source.tidyingNotes, ...remarks].filter(
    ({ from, message }) => from !== problem?.from || message !== problem.message,
  )
}
