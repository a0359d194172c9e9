import { WON, type Batch, type Ending, type GameProblem } from '../shared/bots'
import type { ProgramProblem, Remark } from '../shared/programs'

/** All that is kept of one game. Only a first loss or a limit comes with its problem. */
export interface GameResult extends Ending {
  readonly problem?: ProgramProblem
}

/** Adds up a batch as it is played. */
export class Tally {
  won = 0
  readonly #outcomes: (Ending & { count: number })[] = []
  readonly #results: number[] = []
  #problem: GameProblem | null = null
  #stopped: GameProblem | null = null

  constructor(private readonly games: number) {}

  get played(): number {
    return this.#results.length
  }

  add({ problem, ...ending }: GameResult): void {
    const { kind, cause } = ending
    const known = this.#outcomes.find((each) => each.kind === kind && each.cause === cause)
    const outcome = known ?? { ...ending, count: 0 }
    if (!known) this.#outcomes.push(outcome)
    outcome.count++
    const game = this.#results.push(this.#outcomes.indexOf(outcome))
    if (kind === WON.kind) this.won++
    if (!problem) return
    this.#problem ??= { ...problem, game }
    if (kind === 'limit') this.#stopped = { ...problem, game }
  }

  batch(notes: readonly Remark[] = []): Batch {
    return {
      games: this.games,
      won: this.won,
      outcomes: this.#outcomes,
      results: this.#results,
      problem: this.#problem,
      stopped: this.#stopped,
      notes,
    }
  }
}
