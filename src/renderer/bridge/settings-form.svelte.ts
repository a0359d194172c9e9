import type { Problem } from '../../games/kit/schemas'
import type { GameSettings } from '../../shared/contract'
import { client } from './client.svelte'

/** What is in the fields, which is whatever was typed until the host has passed it. */
export type Draft<Settings> = { readonly [Key in keyof Settings]: unknown }

/** A game's settings while they are edited. Each valid edit is saved at once. */
export class SettingsForm<Settings = object, Preview = unknown> {
  draft: Draft<Settings>
  saved: Draft<Settings>
  problems = $state.raw<readonly Problem[]>([])
  /** Of the settings that are saved, so it stays in view while a field is wrong. */
  preview = $state.raw<Preview>()
  /** What to fall back on, so that typing 41 does not leave 4 saved. */
  #settled: Draft<Settings>
  #work = Promise.resolve()

  constructor(
    readonly game: string,
    readonly info: GameSettings<Settings>,
  ) {
    this.draft = $state.raw(info.values)
    this.saved = $state.raw(info.values)
    this.#settled = info.values
    void this.#showPreview(info.values)
  }

  errorFor(key: keyof Settings): string | undefined {
    return this.problems.find(({ path }) => path[0] === key)?.message
  }

  /** For a keystroke: the value may still be on its way to another. */
  type(changes: Partial<Draft<Settings>>): void {
    this.#edit(changes, false)
  }

  /** For a finished edit. */
  set(changes: Partial<Draft<Settings>>): void {
    this.#edit(changes, true)
  }

  #edit(changes: Partial<Draft<Settings>>, finished: boolean): void {
    const draft = { ...this.draft, ...changes }
    this.draft = draft
    this.#work = this.#work.then(async () => {
      // Dragging a slider makes edits faster than they are worth saving.
      if (draft !== this.draft && !finished) return
      this.problems = await this.#save(draft)
      if (this.problems.length > 0) await this.#save(this.#settled)
      else if (finished) this.#settled = draft
    })
  }

  async #save(values: Draft<Settings>): Promise<readonly Problem[]> {
    const reply = await client.call('saveSettings', {
      profile: client.profile,
      game: this.game,
      values,
    })
    if (reply.ok) {
      this.saved = values
      await this.#showPreview(values)
    }
    return !reply.ok && reply.error.code === 'invalid' ? reply.error.problems : []
  }

  async #showPreview(input: Draft<Settings>): Promise<void> {
    const reply = await client.call('query', { game: this.game, name: 'preview', input })
    if (reply.ok) this.preview = reply.value as Preview
  }
}
