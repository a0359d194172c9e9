import type { Attempt, Played } from './attempt'
import { KnownPaths, type Path } from './known-paths'
import type { Program } from './language'
import { LimitKeeper, type Machine, type Stop } from './limit-keeper'
import { LIMITS, TIME_LIMIT_SECONDS, WORK_IN_A_SECOND, type Allowance } from './limits'
import { record, type Recording } from './record'

interface Options {
  /** The time for a kick-off or a bot's turn. */
  readonly seconds?: number | undefined
  /** The share of its steps and its time that the program gets. A trial needs only a little. */
  readonly effort?: number
}

const USUAL_WORK = TIME_LIMIT_SECONDS.usual * WORK_IN_A_SECOND

/**
 * WebAssembly is optimised only once it is busy, and a call that has begun stays in the old code,
 * at a third of the speed. So an engine's first long run starts again after this much work.
 */
const WARM_UP_WORK = USUAL_WORK / 10
const warmEngines = new WeakSet<Machine['engine']>()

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

    const { stop, work } = this.#run(attempt, path)
    // A limit is the keeper's doing, which a replay would not see coming.
    if (stop.why !== 'limit') this.#known.remember(path, stop)
    return { attempt, stop, won: attempt.won && stop.why !== 'limit', work: work / USUAL_WORK }
  }

  #run(attempt: Attempt, path: Path): { stop: Stop; work: number } {
    const machine = this.program.boot({ traced: false })
    const isWarmUp = !warmEngines.has(machine.engine) && this.#allowance.work > WARM_UP_WORK
    const allowance = isWarmUp ? { ...this.#allowance, work: WARM_UP_WORK } : this.#allowance
    let calls = 0
    const keeper = new LimitKeeper(machine, allowance, {
      // The attempt has been played along the path already, so the program is only told those answers.
      command: (call) => (path[calls++] ??= [call, attempt.perform(call)])[1],
    })
    const stop = keeper.run()
    if (!isWarmUp || machine.workLeft >= 0) return { stop, work: keeper.work }
    warmEngines.add(machine.engine)
    return this.#run(attempt, path)
  }

  /** Runs an attempt again, step by step. */
  record(played: Played): Recording {
    return record(this.program, played, this.#allowance)
  }
}
