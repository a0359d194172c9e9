import type { Input } from '../../../shared/contract'
import { client } from '../../bridge/client.svelte'
import { sendFile } from '../../bridge/files'

type Clash = Input<'importPlayer'>['clash']
/** `keep-all` also answers each clash that is still to come. */
type Answer = NonNullable<Clash> | 'keep-all' | 'skip'

interface Outcome {
  readonly message: string
  readonly failed: boolean
}

/**
 * Imports profiles one after another, and stops to ask whenever a name is taken. It outlives any
 * screen or dialog, so that each file comes to an outcome that is shown.
 */
class Imports {
  #files = $state.raw<readonly File[]>([])
  #keepsAll = false
  readonly outcomes = $state<Outcome[]>([])
  clash = $state.raw<{ name: string; answer: (answer: Answer) => void }>()

  /** How many files there are, whether imported or waiting. */
  get count(): number {
    return this.#files.length
  }

  get waiting(): number {
    return this.count - this.outcomes.length
  }

  add(files: readonly File[]): void {
    const wasIdle = this.waiting === 0
    this.#files = [...this.#files, ...files]
    this.#keepsAll = false
    if (wasIdle) void this.#importAll()
  }

  /** Forgets the outcomes, once there is one for each file. */
  readonly dismiss = (): void => {
    if (this.waiting > 0) return
    this.#files = []
    this.outcomes.length = 0
  }

  async #importAll(): Promise<void> {
    for (let file; (file = this.#files[this.outcomes.length]);) {
      this.outcomes.push(await this.#import(file, this.#keepsAll ? 'keep-both' : undefined))
    }
  }

  async #import(file: File, clash: Clash): Promise<Outcome> {
    const reply = await sendFile(file, 'profile', (carried) =>
      client.call('importPlayer', { ...carried, clash }),
    )
    if (!reply.ok) return { message: reply.error, failed: true }
    const { name, imported } = reply.value
    if (imported) return { message: `${name} has been imported.`, failed: false }

    const answer = await new Promise<Answer>((answer) => (this.clash = { name, answer }))
    this.clash = undefined
    if (answer === 'skip') return { message: `${name} was skipped.`, failed: false }
    this.#keepsAll = answer === 'keep-all'
    return this.#import(file, answer === 'keep-all' ? 'keep-both' : answer)
  }
}

export const imports = new Imports()
