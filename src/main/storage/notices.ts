import type { Notice } from '../../shared/contract'

/** What the player must be told about their files. A notice stays until it is dismissed. */
export class Notices {
  readonly #messages = new Map<string, string>()
  onChange: () => void = () => undefined

  list(): Notice[] {
    return Array.from(this.#messages, ([id, message]) => ({ id, message }))
  }

  raise(id: string, message: string): void {
    if (this.#messages.get(id) === message) return
    this.#messages.set(id, message)
    this.onChange()
  }

  clear(id: string): void {
    if (this.#messages.delete(id)) this.onChange()
  }
}
