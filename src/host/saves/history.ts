import { z } from 'zod'
import type { Result } from '../../base/result'
import { seedMatters } from '../seeds'
import type { Disk } from '../storage/disk'
import { Document } from '../storage/document'
import type { LiveRun } from './live-run'

/** In a profile's folder. */
export const HISTORY_FILE = 'history.json'

const summarySchema = z.object({
  game: z.string(),
  level: z.string().nullable(),
  seed: z.string(),
  seedless: z.literal(true).optional(),
  started: z.string(),
  turns: z.int(),
  status: z.enum(['won', 'lost', 'quit']),
  follows: z.string().optional(),
  undoes: z.string().optional(),
  settingsName: z.string().optional(),
  unranked: z.boolean().default(false),
  facts: z.record(z.string(), z.union([z.string(), z.number()])).default({}),
})
export type Summary = z.infer<typeof summarySchema>
export type Filed = Summary & { readonly id: string }

const historySchema = z.object({ runs: z.record(z.string(), summarySchema).default({}) })

/** What the history keeps of a run, apart from how it ended. */
export function outlineOf(live: LiveRun): Omit<Summary, 'status'> {
  const { header, run, settingsName, unranked, facts } = live
  const { game, level, seed, started, follows, undoes } = header
  const { turns } = run
  const seedless = seedMatters(live.game, header) ? undefined : true
  return {
    game,
    level,
    seed,
    seedless,
    started,
    turns,
    follows,
    undoes,
    settingsName,
    unranked,
    facts,
  }
}

/** A run that was left before its first turn holds nothing, unless it carries on from another. */
export const wasPlayed = ({ turns, follows }: Pick<Summary, 'turns' | 'follows'>): boolean =>
  turns > 0 || follows !== undefined

/** An index of finished runs, which spares replaying them all. The runs themselves are the truth. */
export class History {
  readonly #index: Document<z.infer<typeof historySchema>>
  /** Sorting every run again for each call would be slow. */
  #sorted: { readonly of: object; readonly runs: readonly Filed[] } | undefined

  constructor(
    disk: Disk,
    readonly file: string,
  ) {
    this.#index = new Document(
      disk,
      file,
      { kind: 'history', schema: historySchema },
      { keepsCopy: false },
    )
  }

  /** While this fails, the history holds only what has been recorded since it was opened. */
  read(): Result<unknown, string> {
    return this.#index.read()
  }

  has(id: string): boolean {
    return Object.hasOwn(this.#index.value.runs, id)
  }

  /** Oldest first. */
  of(game: string): readonly Filed[] {
    const { runs } = this.#index.value
    if (this.#sorted?.of !== runs) {
      const filed = Object.entries(runs).map(([id, summary]) => ({ id, ...summary }))
      this.#sorted = { of: runs, runs: filed.sort((a, b) => (a.id < b.id ? -1 : 1)) }
    }
    return this.#sorted.runs.filter((run) => run.game === game)
  }

  /** Records those of the runs that are over. They are keyed by id, so twice is harmless. */
  record(runs: readonly LiveRun[]): void {
    const summaries = runs.flatMap((live): [string, Summary][] => {
      const { status } = live.run
      return status === 'playing' ? [] : [[live.id, { ...outlineOf(live), status }]]
    })
    if (summaries.length === 0) return
    this.#index.change(({ runs }) => ({ runs: { ...runs, ...Object.fromEntries(summaries) } }))
  }

  forget(id: string): void {
    this.#index.change(({ runs }) => ({
      runs: Object.fromEntries(Object.entries(runs).filter(([other]) => other !== id)),
    }))
  }

  saveAgain(): void {
    this.#index.saveAgain()
  }
}
