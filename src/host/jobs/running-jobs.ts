import { refuse } from '../call-failure'

/** The checks and slow queries that are under way, each of which a page can cancel by its ticket. */
export class RunningJobs {
  readonly #stoppers = new Map<string, AbortController>()

  /** `work` gives `null` if it is cancelled, and the call is then answered as stale. */
  async run<Value>(
    ticket: string | undefined,
    work: (signal: AbortSignal) => Promise<Value | null>,
  ): Promise<Value> {
    const stopper = new AbortController()
    if (ticket !== undefined) this.#stoppers.set(ticket, stopper)
    try {
      return (await work(stopper.signal)) ?? refuse('stale', 'It was stopped.')
    } finally {
      if (ticket !== undefined) this.#stoppers.delete(ticket)
    }
  }

  stop(ticket: string): void {
    this.#stoppers.get(ticket)?.abort()
  }
}
