/** A worker that has hung uses no processor, so the clock has the last word after this many times as long. */
const MOST_SLOWDOWN = 10
const LEAST_WAIT_MS = 20

/** The processor time of every thread of this process. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** Goes by processor time, so that a busy computer does not make a runaway of a correct program. */
export class Watchdog {
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly onTimeOut: () => void) {}

  /** From now, in place of whatever was allowed before. */
  allow(ms: number): void {
    this.stop()
    const due = processorMs() + ms
    let waited = 0
    const wait = (wanted: number) => {
      waited += wanted
      this.#timer = setTimeout(() => {
        const left = due - processorMs()
        if (left <= 0 || waited >= ms * MOST_SLOWDOWN) this.onTimeOut()
        else wait(Math.max(left, LEAST_WAIT_MS))
      }, wanted)
    }
    wait(ms)
  }

  stop(): void {
    clearTimeout(this.#timer)
  }
}
