import type { Result } from '../../base/result'
import { randomId } from '../../base/random-id'
import type { CallError } from '../../shared/contract'
import { client } from '../bridge/client.svelte'

/** Asks the host for one row's marks, under a ticket by which it can be cancelled. */
export type Job<Marks> = (ticket: string) => Promise<Result<Marks, CallError>>

/** Drawing a table takes longer the more rows it has, so a long one shows its outcomes in lots. */
const MOST_REDRAWS = 50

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
  /** It belongs to the row that is being checked. */
  #ticket = $state<string>()
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing may be drawn from it.
  readonly #unshown = new Map<Row<Marks>, Result<Marks, string>>()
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
      const ticket = (this.#ticket = randomId())
      const reply = await row.job(ticket)
      if (ticket !== this.#ticket) return
      this.#unshown.set(row, reply.ok ? reply : { ok: false, error: reply.error.message })
      if (this.#unshown.size >= this.rows.length / MOST_REDRAWS) this.#show()
    }
    this.#ticket = undefined
    this.#show()
  }

  stop(): void {
    if (this.#ticket) void client.call('stopProgram', { ticket: this.#ticket })
    this.#ticket = undefined
    this.#show()
  }

  clear(): void {
    this.stop()
    this.rows = []
  }

  #next(): Row<Marks> | undefined {
    return this.rows.find((row) => !row.outcome && !this.#unshown.has(row))
  }

  #show(): void {
    for (const [row, outcome] of this.#unshown) row.outcome = outcome
    this.#unshown.clear()
  }
}
