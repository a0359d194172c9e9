import type { Deal } from '../../shared/bots'
import type { Verdict } from '../../shared/programs'
import { client } from '../bridge/client.svelte'
import { readProgram } from '../bridge/files'
import { BATCH_GAMES } from './bots/series.svelte'

/** A bot earns no stars. */
type Mark = Pick<Verdict, 'passed' | 'attempts' | 'won' | 'problem'> &
  Partial<Pick<Verdict, 'stars'>>

export type Marked = { readonly name: string } & (
  { readonly code: string; readonly verdict: Mark } | { readonly error: string }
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

  /** With a deal the programs are bots, and each plays the same batch of games. */
  async check(files: readonly File[], deal?: Deal): Promise<void> {
    this.stop()
    const batch = ++this.#batch
    this.rows = []
    this.total = files.length
    for (const file of files.toSorted((a, b) => byName(a.name, b.name))) {
      const row = await this.#mark(file, deal)
      if (batch !== this.#batch) return
      this.rows = [...this.rows, row]
    }
  }

  stop(): void {
    if (this.busy) void client.call('stopPrograms', {})
    this.#batch++
    this.total = this.rows.length
  }

  async #mark(file: File, deal?: Deal): Promise<Marked> {
    const { name } = file
    const read = await readProgram(file)
    if (!read.ok) return { name, error: read.error }
    const code = read.value
    const job = { profile: client.profile, game: this.game, level: this.level, code }
    const reply = deal
      ? await client.call('playGames', { ...job, deal, games: BATCH_GAMES, ticket: '' })
      : await client.call('runProgram', { ...job, own: false })
    if (!reply.ok) return { name, error: reply.error.message }
    const { value } = reply
    const { won, problem } = value
    const verdict =
      'games' in value
        ? { passed: won === value.games, attempts: value.games, won, problem }
        : { ...value, trace: null }
    return { name, code, verdict }
  }
}
