import type { Remark } from '../../shared/programs'
import type { Program } from '../programs/read-program'
import type { Attempt } from './attempt'
import type { Engine } from './engine'
import { explainTimeOut } from './explain-limit'
import { KnownPaths, type Path } from './known-paths'
import { record, type Recording } from './record'
import type { Stop } from './referee'

/** Signs of life, for a watchdog. */
export interface Monitor {
  /** A run of the program begins. */
  running(): void
  /** A bot has taken a turn. */
  moved(): void
  /** A run begins that is known to end, but is slower for being watched. */
  tracing(): void
  /** `suspect` gives what to say if the program has to be ended now. */
  busy(suspect: () => Remark): void
}

export interface Played {
  readonly attempt: Attempt
  readonly stop: Stop
  /** A program that went past a limit has not won, even if it carried on and scored. */
  readonly won: boolean
}

/** Plays one program's attempts, from memory where it can. */
export class Runner {
  readonly #known = new KnownPaths()

  constructor(
    readonly program: Program,
    private readonly engine: Engine,
    private readonly monitor?: Monitor,
  ) {}

  async play(attempt: Attempt): Promise<Played> {
    const known = this.#known.replay(attempt)
    const stop = known.stop ?? (await this.#run(attempt, known.path))
    return { attempt, stop, won: attempt.won && stop.why !== 'limit' }
  }

  /** Runs an attempt again, step by step. */
  record(played: Played): Promise<Recording> {
    this.monitor?.tracing()
    return record(this.engine, this.program, played)
  }

  /** The attempt has been played along `path` already, so the program is only told those answers. */
  async #run(attempt: Attempt, path: Path): Promise<Stop> {
    const { course, level, script } = this.program
    const isBot = course.bots !== undefined
    let calls = 0
    this.monitor?.running()
    const stop = await this.engine.run(
      { code: script.code, commands: level.commands, isBot },
      {
        command: (call) => {
          const [, answer] = (path[calls++] ??= [call, attempt.perform(call)])
          if (isBot && answer === '') this.monitor?.moved()
          return answer
        },
        progress: (site) => {
          const span = script.sites[site]
          if (span) this.monitor?.busy(() => explainTimeOut(this.program, span))
        },
      },
    )
    // A limit is the referee's doing, which a replay would not see coming.
    if (stop.why !== 'limit') this.#known.remember(path, stop)
    return stop
  }
}
