import type { Notice } from '../../shared/contract'

/** What the player must be told about their files. A notice stays until it is dismissed or untrue. */
export class Notices {
  readonly #raised = new Map<string, { readonly notice: Notice; dismissed: boolean }>()
  onChange: () => void = () => undefined

  list(): Notice[] {
    return [...this.#raised.values()].flatMap(({ notice, dismissed }) => (dismissed ? [] : notice))
  }

  /** Raising the same words again does not bring back a notice that was dismissed. */
  raise(id: string, message: string, more?: Pick<Notice, 'offersExport'>): void {
    if (this.#raised.get(id)?.notice.message === message) return
    this.#raised.set(id, { notice: { id, message, ...more }, dismissed: false })
    this.onChange()
  }

  dismiss(id: string): void {
    const notice = this.#raised.get(id)
    if (notice) notice.dismissed = true
    this.onChange()
  }

  /** Returns whether there was such a notice. */
  clear(id: string): boolean {
    const wasRaised = this.#raised.delete(id)
    if (wasRaised) this.onChange()
    return wasRaised
  }
}
