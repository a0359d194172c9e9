export interface KeyHint {
  readonly keys: readonly string[]
  readonly does: string
}

/** A held key repeats slowly enough to see each turn, whatever the system's repeat rate. */
const REPEAT_MS = 120

/** Decides which repeats of a held key count. They are dropped, never queued. */
export class HeldKey {
  #lastTime = 0
  #stopped = true

  admits(
    { repeat, timeStamp }: Pick<KeyboardEvent, 'repeat' | 'timeStamp'>,
    busy: boolean,
  ): boolean {
    if (repeat && (this.#stopped || busy || timeStamp - this.#lastTime < REPEAT_MS)) return false
    this.#stopped = false
    this.#lastTime = timeStamp
    return true
  }

  /** Ignores repeats until a key is pressed afresh. */
  stop(): void {
    this.#stopped = true
  }
}
