import { z } from 'zod'
import type { Course } from '../../games/kit/course'
import type { Result } from '../../base/result'
import { choiceSchema } from '../../shared/course-calls'
import type { GameChoice, DraftChange, ProgramVersions, VersionCause } from '../../shared/programs'
import { parseDocument } from '../formats/json'
import { isOtherCopy } from '../storage/change'
import type { Disk } from '../storage/disk'
import { Document } from '../storage/document'
import { join, parentOf } from '../storage/paths'
import { Deletions } from './deletions'
import { ProgramHistory } from './program-history'

/** Pages and notebooks are loose, so that keys which a later release adds are saved again as they were. */
const pageSchema = z.looseObject({
  code: z.string().default(''),
  stars: z.int().min(0).max(3).default(0),
  /** When the code last changed, which settles a clash between two computers. */
  edited: z.string().optional(),
  /** The first release's one spare version. It moves into the history when the notebook opens. */
  replaced: z.string().optional(),
})
export type Page = z.infer<typeof pageSchema>

const notebookSchema = z.looseObject({
  latest: z.string().nullable().default(null),
  /** The seed and class that a bot was last given. */
  deal: choiceSchema.optional(),
  levels: z.record(z.string(), pageSchema).default({}),
})
type Contents = z.infer<typeof notebookSchema>

export const NOTEBOOK = { kind: 'notebook', schema: notebookSchema } as const

/** In a profile's folder. It holds the notebooks and their histories. */
export const CODE_FOLDER = 'code'
export const notebookFile = ({ id }: Course): string => `${CODE_FOLDER}/${id}.json`

/** A learner's code and best stars, for each level of one course. Code that is replaced goes into its history. */
export class Notebook {
  readonly #document: Document<Contents>
  readonly #histories = new Map<string, ProgramHistory>()
  readonly #deletions = new Map<string, Deletions>()
  /** The names in the notebook's folder, as `open` last found them. */
  #neighbours: readonly string[] = []

  constructor(
    private readonly disk: Disk,
    file: string,
  ) {
    this.#document = new Document(disk, file, NOTEBOOK)
    this.open()
  }

  /** Nothing else may be asked of a notebook until this has succeeded. A failure is a sentence. */
  read(): Result<Contents, string> {
    return this.#document.read()
  }

  /** Like `read`, and first takes in what the first release or another computer has left. */
  open(): Result<Contents, string> {
    const contents = this.read()
    if (!contents.ok) return contents
    const entries = this.disk.list(this.#folder)
    if (entries.ok) this.#neighbours = entries.value.map(({ name }) => name)
    for (const [level, { replaced }] of Object.entries(contents.value.levels)) {
      if (!replaced) continue
      this.#historyOf(level).keep({ code: replaced, cause: 'replaced' })
      this.#change(level, { replaced: undefined })
    }
    this.#mergeOtherCopies()
    return this.read()
  }

  page(level: string): Page | undefined {
    return this.#document.value.levels[level]
  }

  versions(level: string): ProgramVersions {
    return this.#historyOf(level).list()
  }

  markOpened(level: string): void {
    if (this.#document.value.latest === level) return
    this.#document.change((contents) => ({ ...contents, latest: level }))
  }

  /** A level that has a page, even an empty one, opens without its lesson. */
  markBegun(level: string): void {
    if (!this.page(level)) this.#change(level, {})
  }

  chooseGame(choice: GameChoice): void {
    this.#document.change((contents) => ({ ...contents, deal: choice }))
  }

  write(level: string, { code, base, cause }: DraftChange): void {
    const outgoing = this.page(level)?.code ?? ''
    if (outgoing !== base) {
      this.#keepReplaced(level, outgoing, 'other-window')
    } else if (cause !== 'typing') {
      this.#keepReplaced(level, outgoing, cause)
    } else {
      const deletions = this.#deletions.get(level) ?? new Deletions()
      this.#deletions.set(level, deletions)
      const fuller = deletions.note(outgoing, code)
      if (fuller) this.#historyOf(level).keep({ code: fuller, cause })
    }
    this.#change(level, { code, edited: new Date().toISOString() })
  }

  beatsRecord(level: string, stars: number): boolean {
    return stars > (this.page(level)?.stars ?? 0)
  }

  /** Stars once earned are kept, and so is every program that was run. */
  recordRun(level: string, code: string, stars: number): void {
    this.#historyOf(level).keep({ code, cause: 'run', stars })
    if (this.beatsRecord(level, stars)) this.#change(level, { stars })
  }

  saveAgain(): void {
    for (const history of this.#histories.values()) history.saveAgain()
    this.#document.saveAgain()
  }

  get #folder(): string {
    return parentOf(this.#document.file)
  }

  #keepReplaced(level: string, code: string, cause: VersionCause): void {
    this.#deletions.delete(level)
    this.#historyOf(level).keep({ code, cause })
  }

  #historyOf(level: string): ProgramHistory {
    const history =
      this.#histories.get(level) ??
      new ProgramHistory(this.disk, this.#folder, level, this.#neighbours)
    this.#histories.set(level, history)
    return history
  }

  #change(level: string, change: Partial<Page>): void {
    const page = pageSchema.parse({ ...this.page(level), ...change })
    this.#document.change(
      (contents) => ({ ...contents, levels: { ...contents.levels, [level]: page } }),
      this.#historyOf(level).files,
    )
  }

  /** A copy that cannot be read now stays where it is, for the next time. */
  #mergeOtherCopies(): void {
    const { disk } = this
    const { file } = this.#document
    for (const name of this.#neighbours.filter((each) => isOtherCopy(each, file))) {
      const copy = join(this.#folder, name)
      const bytes = disk.open(copy)
      const other = bytes.ok && bytes.value && parseDocument(bytes.value, NOTEBOOK)
      if (!other || !other.ok) continue
      for (const [level, page] of Object.entries(other.value.levels)) this.#merge(level, page)
      disk.replace(copy, null, { after: [file] })
      disk.notices.raise(
        `other ${file}`,
        'Two versions of your code were found. Each level has the later one, and its History has the other.',
      )
    }
  }

  #merge(level: string, other: Page): void {
    const own = this.page(level) ?? other
    const [earlier, later] = (other.edited ?? '') > (own.edited ?? '') ? [own, other] : [other, own]
    if (earlier.code !== later.code) this.#keepReplaced(level, earlier.code, 'other-computer')
    if (other.replaced) this.#keepReplaced(level, other.replaced, 'replaced')
    const stars = Math.max(own.stars, other.stars)
    this.#change(level, { ...later, stars, replaced: undefined })
  }
}
