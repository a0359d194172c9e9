import type { Result } from '../../games/kit/result'
import { client } from '../bridge/client.svelte'

/** Asks the host for one row's marks, under a ticket by which it can be cancelled. A failure is sentences. */
export type Job<Marks> = (ticket: string) => Promise<Result<Marks, string>>

export class Row<Marks> {
  /** Missing until the row has been checked. */
  outcome = $state.raw<Result<Marks, string>>()

  constructor(
    readonly name: string,
    readonly job: Job<Marks>,
  ) {}
}

/** The rows of a teacher's table, which are checked one after another. Stopping drops none. */
export class Marking<Marks> {
  rows = $state.raw<readonly Row<Marks>[]>([])
  /** Of the row that is being checked. */
  #ticket = $state<string>()
  readonly unchecked = $derived(this.rows.filter(({ outcome }) => !outcome).length)
  /** How many have a reason in place of marks. */
  readonly unmarked = $derived(this.rows.filter(({ outcome }) => outcome?.ok === false).length)

  get checking(): boolean {
    return this.#ticket !== undefined
  }

  /** Checks every row that has not been checked yet. */
  async resume(): Promise<void> {
    if (this.checking) return
    for (let row = this.#next(); row; row = this.#next()) {
      const ticket = (this.#ticket = crypto.randomUUID())
      const outcome = await row.job(ticket)
      if (ticket !== this.#ticket) return
      row.outcome = outcome
    }
    this.#ticket = undefined
  }

  stop(): void {
    if (this.#ticket) void client.call('stopProgram', { ticket: this.#ticket })
    this.#ticket = undefined
  }

  clear(): void {
    this.stop()
    this.rows = []
  }

  #next(): Row<Marks> | undefined {
    return this.rows.find(({ outcome }) => !outcome)
  }
}
