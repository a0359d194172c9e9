import type { Attempt, Played } from './attempt'
import { KnownPaths } from './known-paths'
import type { Program } from './language'
import { LimitKeeper } from './limit-keeper'
import { LIMITS, TIME_LIMIT_SECONDS, WORK_IN_A_SECOND, type Allowance } from './limits'
import { record, type Recording } from './record'

interface Options {
  /** The time for a kick-off or a bot's turn. */
  readonly seconds?: number | undefined
  /** The share of its steps and its time that the program gets. A trial needs only a little. */
  readonly effort?: number
}

const USUAL_WORK = TIME_LIMIT_SECONDS.usual * WORK_IN_A_SECOND

/** Plays one program's attempts, from memory where it can. */
export class AttemptRunner {
  readonly #known = new KnownPaths()
  readonly #allowance: Allowance

  constructor(
    readonly program: Program,
    { seconds = TIME_LIMIT_SECONDS.usual, effort = 1 }: Options = {},
  ) {
    this.#allowance = {
      isBot: program.course.bots !== undefined,
      steps: Math.ceil(LIMITS.steps * effort),
      work: Math.ceil(seconds * WORK_IN_A_SECOND * effort),
    }
  }

  play(attempt: Attempt): Played {
    const { path, stop: known } = this.#known.replay(attempt)
    if (known) return { attempt, stop: known, won: attempt.won, work: 0 }

    let calls = 0
    const keeper = new LimitKeeper(this.program.boot({ traced: false }), this.#allowance, {
      // The attempt has been played along the path already, so the program is only told those answers.
      command: (call) => (path[calls++] ??= [call, attempt.perform(call)])[1],
    })
    const stop = keeper.run()
    // A limit is the keeper's doing, which a replay would not see coming.
    if (stop.why !== 'limit') this.#known.remember(path, stop)
    return {
      attempt,
      stop,
      won: attempt.won && stop.why !== 'limit',
      work: keeper.work / USUAL_WORK,
    }
  }

  /** Runs an attempt again, step by step. */
  record(played: Played): Recording {
    return record(this.program, played, this.#allowance)
  }
}
