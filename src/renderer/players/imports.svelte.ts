import type { Input } from '../../shared/contract'
import { client } from '../bridge/client.svelte'
import { sendFile } from '../bridge/files'

type Choice = Input<'importPlayer'>['clash']

/** Imports profiles one after another, and stops to ask whenever a name is taken. */
export class Imports {
  outcomes = $state.raw<readonly { message: string; failed: boolean }[]>([])
  clash = $state.raw<{ name: string; answer: (choice: Choice) => void }>()

  constructor(readonly files: readonly File[]) {
    void this.#importAll()
  }

  get done(): boolean {
    return this.outcomes.length === this.files.length
  }

  async #importAll(): Promise<void> {
    for (const file of this.files) {
      const outcome = await this.#import(file)
      this.outcomes = [...this.outcomes, outcome]
    }
  }

  async #import(file: File, clash?: Choice): Promise<{ message: string; failed: boolean }> {
    const reply = await sendFile(file, 'profile', (carried) =>
      client.call('importPlayer', { ...carried, clash }),
    )
    if (!reply.ok) return { message: reply.error, failed: true }
    const { name, imported } = reply.value
    if (imported) return { message: `${name} has been imported.`, failed: false }

    const choice = await new Promise<Choice>((answer) => (this.clash = { name, answer }))
    this.clash = undefined
    return choice ? this.#import(file, choice) : { message: `${name} was skipped.`, failed: false }
  }
}
