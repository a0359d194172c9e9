export interface KeyHint {
  readonly keys: readonly string[]
  readonly does: string
}

/** Whether a key is meant for the game, and not for a dialog, a field, a button or a shortcut. */
export function isGameKey(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false
  if (document.querySelector('dialog[open]') || event.target instanceof HTMLInputElement)
    return false
  // The code editor is in a shadow root, which `target` does not look into.
  const [origin] = event.composedPath()
  if (origin instanceof HTMLElement && origin.isContentEditable) return false
  const pressesButton =
    event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key)
  return !pressesButton
}

/** Slow enough to see each turn, whatever the system's repeat rate. */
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
