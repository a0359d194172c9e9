import { z } from 'zod'
import type { Course } from '../../games/kit/course'
import type { Draft } from '../../shared/programs'
import type { Disk } from '../storage/disk'
import { Document } from '../storage/document'

const pageSchema = z.object({
  code: z.string().default(''),
  replaced: z.string().default(''),
  stars: z.int().min(0).max(3).default(0),
})
type Page = z.infer<typeof pageSchema>

export const notebookSchema = z.object({
  latest: z.string().nullable().default(null),
  levels: z.record(z.string(), pageSchema).default({}),
})

/** In a profile's folder. */
export const notebookFile = ({ id }: Course): string => `code/${id}.json`

/** A learner's code and best stars, for each level of one course. */
export class Notebook {
  readonly #document: Document<z.infer<typeof notebookSchema>>

  constructor(disk: Disk, file: string) {
    this.#document = new Document(disk, file, notebookSchema)
  }

  get latest(): string | null {
    return this.#document.value.latest
  }

  page(level: string): Page | undefined {
    return this.#document.value.levels[level]
  }

  write(level: string, draft: Draft): void {
    this.#change(level, draft)
  }

  /** Stars once earned are kept. */
  award(level: string, stars: number): void {
    if (stars > (this.page(level)?.stars ?? 0)) this.#change(level, { stars })
  }

  #change(level: string, change: Partial<Page>): void {
    const page = pageSchema.parse({ ...this.page(level), ...change })
    this.#document.save({
      latest: level,
      levels: { ...this.#document.value.levels, [level]: page },
    })
  }
}
