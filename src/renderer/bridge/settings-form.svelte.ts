import type { Problem } from '../../base/schemas'
import type { GameSettings } from '../../shared/contract'
import { client } from './client.svelte'

/** What is in the fields, which is whatever was typed until the host has passed it. */
export type Draft<Settings> = { readonly [Key in keyof Settings]: unknown }

type Fields = Readonly<Record<string, unknown>>

/** A game's settings while they are edited. Each valid edit is saved at once, whatever the other fields hold. */
export class SettingsForm<Settings = object, Preview = unknown> {
  saved: Draft<Settings>
  problems = $state.raw<readonly Problem[]>([])
  /** The preview shows the saved settings, so it stays in view while a field is wrong. */
  preview = $state.raw<Preview>()
  /** The fields that are being typed in, or that the host has not taken. */
  #edits = $state.raw<Fields>({})
  /** What those fields held before, so that typing 41 does not leave 4 saved. */
  #fallback: Fields = {}
  #requests = 0

  constructor(
    readonly game: string,
    readonly info: GameSettings<Settings>,
  ) {
    this.saved = $state.raw(info.values)
    void this.#showPreview()
  }

  get draft(): Draft<Settings> {
    return { ...this.saved, ...this.#edits }
  }

  errorFor(key: keyof Settings): string | undefined {
    return this.problems.find(({ path }) => path[0] === key)?.message
  }

  /** Takes a keystroke, whose value may be the start of another, as 4 is of 41. */
  type(changes: Partial<Draft<Settings>>): void {
    void this.#edit(changes, false)
  }

  /** Takes an edit that is finished. */
  set(changes: Partial<Draft<Settings>>): void {
    void this.#edit(changes, true)
  }

  /** Takes in what another window has saved. */
  async refresh(): Promise<void> {
    const reply = await client.call('settings', this.#address)
    if (reply.ok) await this.#adopt(reply.value.values)
  }

  get #address() {
    return { profile: client.profile, game: this.game }
  }

  /** The call is made at once, so that closing the window straight after loses nothing. */
  async #edit(changes: Fields, isFinished: boolean): Promise<void> {
    const saved: Fields = this.saved
    const before = Object.fromEntries(Object.keys(changes).map((key) => [key, saved[key]]))
    const fallback = (this.#fallback = { ...before, ...this.#fallback })
    const values = (this.#edits = { ...this.#edits, ...changes })
    const request = ++this.#requests
    const reply = await client.call('saveSettings', { ...this.#address, values, fallback })
    if (!reply.ok || request !== this.#requests) return

    this.problems = reply.value.problems
    if (isFinished) {
      const taken: Fields = { ...reply.value.values }
      const isRefused = ([key]: [string, unknown]) => !isSame(values[key], taken[key])
      this.#edits = Object.fromEntries(Object.entries(values).filter(isRefused))
      this.#fallback = Object.fromEntries(Object.entries(fallback).filter(isRefused))
    }
    await this.#adopt(reply.value.values)
  }

  async #adopt(values: object): Promise<void> {
    if (isSame(values, this.saved)) return
    // The host keeps each game's settings to that game's schema.
    this.saved = values as Draft<Settings>
    await this.#showPreview()
  }

  async #showPreview(): Promise<void> {
    const reply = await client.call('query', {
      game: this.game,
      name: 'preview',
      input: this.saved,
    })
    if (reply.ok) this.preview = reply.value as Preview
  }
}

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other)
