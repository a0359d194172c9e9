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
})
export type Summary = z.infer<typeof summarySchema>

const historySchema = z.object({ runs: z.record(z.string(), summarySchema).default({}) })

/** An index of finished runs, which spares replaying them all. The runs themselves are the truth. */
export class History {
  readonly #index: Document<z.infer<typeof historySchema>>

  constructor(disk: Disk, file: string) {
    this.#index = new Document(disk, file, historySchema)
  }

  has(id: string): boolean {
    return Object.hasOwn(this.#index.value.runs, id)
  }

  of(game: string): Summary[] {
    return Object.values(this.#index.value.runs).filter((summary) => summary.game === game)
  }

  /** Records those of the runs that are over. They are keyed by id, so twice is harmless. */
  record(runs: readonly LiveRun[]): void {
    const summaries = runs.flatMap(
      ({ id, header, run: { turns, status } }): [string, Summary][] => {
        const { game, level, seed, started } = header
        return status === 'playing' ? [] : [[id, { game, level, seed, started, turns, status }]]
      },
    )
    if (summaries.length === 0) return
    this.#index.save({ runs: { ...this.#index.value.runs, ...Object.fromEntries(summaries) } })
  }
}
