/** A key or a gamepad's button that comes again within this long is taken for the same intention. */
export const HASTE_MS = 500

/** Where a press would go. */
export interface Destination {
  /** Two presses go to the same place when this is the same, such as one element or one handler. */
  readonly identity: unknown
  /** It spends or starts something, so doing it twice in haste is a slip. */
  readonly once: boolean
}

export interface GuardedPress extends Destination {
  /** What was pressed, such as `KeyW`. */
  readonly source: string
  readonly timeStamp: number
  /** Whether the system says that it follows on: a held key's repeat, or a double click's second. */
  readonly repeat: boolean
}

/**
 * Keeps a press that was meant for one thing from acting on the next. A double click, a held key and
 * a hammered key are each a burst, and all of a burst may go only where its first press went.
 * Pressing anything else ends the burst, so play that is quick but deliberate never waits.
 */
export class StrayGuard {
  #burst: { source: string; identity: unknown; lastTime: number } | undefined

  /** `hasteMs` is 0 for the mouse, whose double clicks the system counts. */
  admits({ source, identity, once, repeat, timeStamp }: GuardedPress, hasteMs = HASTE_MS): boolean {
    const burst = this.#burst?.source === source ? this.#burst : undefined
    if (burst && (repeat || (hasteMs > 0 && timeStamp - burst.lastTime < hasteMs))) {
      burst.lastTime = timeStamp
      return identity === burst.identity && !once
    }
    // It began before this page heard of it, as when it is what opened the window.
    if (repeat) return false
    this.#burst = { source, identity, lastTime: timeStamp }
    return true
  }

  /** The last press was passed on to something else, where the rest of its burst may follow it. */
  redirect(identity: unknown): void {
    if (this.#burst) this.#burst.identity = identity
  }
}

/** The keyboard, the mouse and the gamepad share one, so that each ends the others' bursts. */
export const strayGuard = new StrayGuard()

/** A dialog's buttons are decisions, and `data-once` marks any others that are. */
export const elementDestination = (element: Element | undefined): Destination => ({
  identity: element,
  once: element?.matches('button:is(dialog *, [data-once], [data-once] *)') ?? false,
})

/** Neither the browser nor any listener will act on it. */
export function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}
