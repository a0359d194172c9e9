import type { Program } from '../languages/javascript/read-program'
import type { Attempt } from './attempt'
import type { Engine } from '../languages/javascript/engine/engine'
import { KnownPaths } from './known-paths'
import { LIMITS, TIME_LIMIT_SECONDS, WORK_IN_A_SECOND, type Allowance } from './limits'
import { record, type Recording } from './record'
import type { Stop } from './referee'

export interface RunnerOptions {
  /** The time for a kick-off or a bot's turn. */
  readonly seconds?: number | undefined
  /** The share of its steps and its time that the program gets. A trial needs only a little. */
  readonly effort?: number
}

export interface Played {
  readonly attempt: Attempt
  readonly stop: Stop
  /** A program that went past a limit has not won, even if it carried on and scored. */
  readonly won: boolean
  /** The share of a kick-off's usual time that it took. One that is played from memory takes none. */
  readonly work: number
}

const USUAL_WORK = TIME_LIMIT_SECONDS.usual * WORK_IN_A_SECOND

/** Plays one program's attempts, from memory where it can. */
export class Runner {
  readonly #known = new KnownPaths()
  readonly #allowance: Allowance

  constructor(
    readonly program: Program,
    private readonly engine: Engine,
    { seconds = TIME_LIMIT_SECONDS.usual, effort = 1 }: RunnerOptions = {},
  ) {
    this.#allowance = {
      isBot: program.course.bots !== undefined,
      steps: Math.ceil(LIMITS.steps * effort),
      work: Math.ceil(seconds * WORK_IN_A_SECOND * effort),
    }
  }

  async play(attempt: Attempt): Promise<Played> {
    const { path, stop: known } = this.#known.replay(attempt)
    if (known) return { attempt, stop: known, won: attempt.won, work: 0 }

    const { level, script } = this.program
    let calls = 0
    const { stop, work } = await this.engine.run(
      { script, commands: level.commands, allowance: this.#allowance },
      // The attempt has been played along the path already, so the program is only told those answers.
      { command: (call) => (path[calls++] ??= [call, attempt.perform(call)])[1] },
    )
    // A limit is the referee's doing, which a replay would not see coming.
    if (stop.why !== 'limit') this.#known.remember(path, stop)
    return { attempt, stop, won: attempt.won && stop.why !== 'limit', work: work / USUAL_WORK }
  }

  /** Runs an attempt again, step by step. */
  record(played: Played): Promise<Recording> {
    return record(this.engine, this.program, played, this.#allowance)
  }
}
