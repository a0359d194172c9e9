import { z } from 'zod'
import type { Disk } from '../storage/disk'
import { Document } from '../storage/document'
import type { LiveRun } from './live-run'

const summarySchema = z.object({
  game: z.string(),
  level: z.string().nullable(),
  seed: z.string(),
  started: z.string(),
  turns: z.int(),
  status: z.enum(['won', 'lost', 'quit']),
  follows: z.string().optional(),
  unranked: z.boolean().default(false),
  facts: z.record(z.string(), z.union([z.string(), z.number()])).default({}),
})
export type Summary = z.infer<typeof summarySchema>
type Filed = Summary & { readonly id: string }

const historySchema = z.object({ runs: z.record(z.string(), summarySchema).default({}) })

/** What the history keeps of a run, apart from how it ended. */
export function outlineOf({ header, run, unranked, facts }: LiveRun): Omit<Summary, 'status'> {
  const { game, level, seed, started, follows } = header
  return { game, level, seed, started, turns: run.turns, follows, unranked, facts }
}

/** An index of finished runs, which spares replaying them all. The runs themselves are the truth. */
export class History {
  readonly #index: Document<z.infer<typeof historySchema>>
  #filed: readonly Filed[] | undefined

  constructor(disk: Disk, file: string) {
    this.#index = new Document(disk, file, historySchema, { keepsCopy: false })
  }

  has(id: string): boolean {
    return Object.hasOwn(this.#index.value.runs, id)
  }

  /** Oldest first. */
  of(game: string): readonly Filed[] {
    this.#filed ??= Object.entries(this.#index.value.runs)
      .map(([id, summary]) => ({ id, ...summary }))
      .sort((a, b) => (a.id < b.id ? -1 : 1))
    return this.#filed.filter((run) => run.game === game)
  }

  /** Records those of the runs that are over. They are keyed by id, so twice is harmless. */
  record(runs: readonly LiveRun[]): void {
    const summaries = runs.flatMap((live): [string, Summary][] => {
      const { status } = live.run
      return status === 'playing' ? [] : [[live.id, { ...outlineOf(live), status }]]
    })
    if (summaries.length === 0) return
    this.#filed = undefined
    this.#index.save({ runs: { ...this.#index.value.runs, ...Object.fromEntries(summaries) } })
  }
}
