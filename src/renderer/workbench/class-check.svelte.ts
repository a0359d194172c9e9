import type { Verdict } from '../../shared/programs'
import { client } from '../bridge/client.svelte'
import { readProgram } from '../bridge/files'

export type Marked = { readonly name: string } & (
  { readonly code: string; readonly verdict: Verdict } | { readonly error: string }
)

const byName = new Intl.Collator(undefined, { numeric: true }).compare

/** A class's programs, checked one after another against one level. */
export class ClassCheck {
  rows = $state.raw<readonly Marked[]>([])
  total = $state(0)
  #batch = 0

  constructor(
    private readonly game: string,
    private readonly level: string,
  ) {}

  get busy(): boolean {
    return this.rows.length < this.total
  }

  async check(files: readonly File[]): Promise<void> {
    const batch = ++this.#batch
    this.rows = []
    this.total = files.length
    for (const file of files.toSorted((a, b) => byName(a.name, b.name))) {
      const row = await this.#mark(file)
      if (batch !== this.#batch) return
      this.rows = [...this.rows, row]
    }
  }

  stop(): void {
    this.#batch++
    this.total = this.rows.length
  }

  async #mark(file: File): Promise<Marked> {
    const { name } = file
    const read = await readProgram(file)
    if (!read.ok) return { name, error: read.error }
    const { game, level } = this
    const code = read.value
    const reply = await client.call('runProgram', {
      profile: client.profile,
      game,
      level,
      code,
      own: false,
    })
    return reply.ok
      ? { name, code, verdict: { ...reply.value, trace: null } }
      : { name, error: reply.error.message }
  }
}
