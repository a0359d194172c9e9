import { randomBytes } from 'node:crypto'

/** Long enough for a browser to start on a slow computer. */
const LIFE_MS = 5 * 60_000

export const newSecret = (): string => randomBytes(24).toString('base64url')

/** Secrets that work once, for a command line, which other users of the computer can read. */
export class Tickets {
  readonly #unused = new Set<string>()

  issue(): string {
    const ticket = newSecret()
    this.#unused.add(ticket)
    // A browser that never came would otherwise leave its ticket good for ever.
    setTimeout(() => this.#unused.delete(ticket), LIFE_MS).unref()
    return ticket
  }

  /** Says whether the ticket was good. It never is again. */
  redeem(ticket: string): boolean {
    return this.#unused.delete(ticket)
  }
}
