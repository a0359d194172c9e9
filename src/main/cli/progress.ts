const QUIET_MS = 1000
const LOG_EVERY_MS = 5000
const ERASE_LINE = '\r\x1B[K'

/** Counts a long batch on standard error: in place on a terminal, and now and then in a log. */
export class Progress {
  #due = performance.now() + (process.stderr.isTTY ? QUIET_MS : LOG_EVERY_MS)
  #showing = false

  show(text: string): void {
    if (performance.now() < this.#due) return
    this.clear()
    this.#showing = process.stderr.isTTY
    if (!this.#showing) this.#due = performance.now() + LOG_EVERY_MS
    process.stderr.write(`${text}…${this.#showing ? '' : '\n'}`)
  }

  clear(): void {
    if (this.#showing) process.stderr.write(ERASE_LINE)
    this.#showing = false
  }
}
