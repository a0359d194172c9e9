import type { Saving } from '../../shared/contract'
import type { EditCause } from '../../shared/programs'
import { client } from '../bridge/client.svelte'
import type { LanguageId } from '../../shared/languages'

export interface LevelAddress {
  readonly profile: string
  readonly game: string
  readonly level: string
  readonly language: LanguageId
}

/** Keeps one level's code level with the host's, which another window may change too. */
export class Draft {
  /** The code that the host has, as far as this window knows. */
  code = $state('')
  #unanswered = $state(0)
  #wasRefused = $state(false)
  /** What another window wrote last, if this one has not written since. */
  #foreign: string | undefined
  #onForeign: (code: string) => void = () => undefined

  constructor(
    private readonly address: LevelAddress,
    code: string,
  ) {
    this.code = code
  }

  get saving(): Saving | 'saving' {
    if (this.#unanswered > 0) return 'saving'
    return this.#wasRefused ? 'unsaved' : client.saving
  }

  async save(code: string, cause: EditCause): Promise<void> {
    const change = { code, base: this.code, cause, window: client.window }
    this.code = code
    this.#unanswered++
    const reply = await client.call('saveDraft', { ...this.address, ...change })
    this.#unanswered--
    this.#wasRefused = !reply.ok
    this.#catchUp()
  }

  /** Calls `show` with what other windows write. Returns the function that stops that. */
  follow(show: (code: string) => void): () => void {
    this.#onForeign = show
    return client.listen((event) => {
      const { profile, level, language } = this.address
      if (event.type !== 'draft' || event.profile !== profile || event.level !== level) return
      if (event.language !== language) return
      this.#foreign = event.window === client.window ? undefined : event.code
      this.#catchUp()
    })
  }

  /** A save that is under way may yet replace the other window's code, so this waits for it. */
  #catchUp(): void {
    if (this.#foreign === undefined || this.#unanswered > 0) return
    this.code = this.#foreign
    this.#foreign = undefined
    this.#onForeign(this.code)
  }
}
