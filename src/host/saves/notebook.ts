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
import { LANGUAGE_IDS, type LanguageId } from '../../shared/languages'

/** Pages and notebooks are loose, so that keys which a later release adds are saved again as they were. */
const pageSchema = z.looseObject({
  code: z.string().default(''),
  stars: z.int().min(0).max(3).default(0),
  /** When the code last changed, which settles a clash between two computers. */
  edited: z.string().optional(),
  /** How often it was run, and how many hints were shown. They tell a teacher who is stuck. */
  runs: z.int().min(0).optional(),
  hints: z.int().min(0).optional(),
  /** The first release's one spare version. It moves into the history when the notebook opens. */
  replaced: z.string().optional(),
})
export type Page = z.infer<typeof pageSchema>

const notebookSchema = z.looseObject({
  latest: z.string().nullable().default(null),
  /** The seed and class that a bot was last given. */
  deal: choiceSchema.optional(),
  /** The setup of the last run that was opened for a bot, and was of no listed level. */
  played: z.unknown().optional(),
  levels: z.record(z.string(), pageSchema).default({}),
})
type Contents = z.infer<typeof notebookSchema>

export const NOTEBOOK = { kind: 'notebook', schema: notebookSchema } as const

/** In a profile's folder. It holds the notebooks and their histories. */
export const CODE_FOLDER = 'code'
export const notebookFile = ({ id }: Course): string => `${CODE_FOLDER}/${id}.json`

/** A level has a page and a history for each language. JavaScript's go by the level's own id. */
export const pageName = ({ level, language }: { level: string; language: LanguageId }): string =>
  language === 'javascript' ? level : `${level}@${language}`

/** The level that a page belongs to. */
export const levelOfPage = (name: string): string =>
  name.replace(new RegExp(`@(${LANGUAGE_IDS.join('|')})$`), '')

/** A learner's code and best stars, on a page for each level of one course. Code that is replaced goes into its history. */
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

  page(name: string): Page | undefined {
    return this.#document.value.levels[name]
  }

  /** The most that a level has earned, in any language. */
  stars(level: string): number {
    const pages = LANGUAGE_IDS.map((language) => this.page(pageName({ level, language })))
    return Math.max(...pages.map((page) => page?.stars ?? 0))
  }

  versions(name: string): ProgramVersions {
    return this.#historyOf(name).list()
  }

  markOpened(level: string): void {
    if (this.#document.value.latest === level) return
    this.#document.change((contents) => ({ ...contents, latest: level }))
  }

  /** A level that has a page, even an empty one, opens without its lesson. */
  markBegun(name: string): void {
    if (!this.page(name)) this.#change(name, {})
  }

  get played(): unknown {
    return this.#document.value.played
  }

  keepPlayed(setup: unknown): void {
    this.#document.change((contents) => ({ ...contents, played: setup }))
  }

  chooseGame(choice: GameChoice): void {
    this.#document.change((contents) => ({ ...contents, deal: choice }))
  }

  write(name: string, { code, base, cause }: DraftChange): void {
    const outgoing = this.page(name)?.code ?? ''
    if (outgoing !== base) {
      this.#keepReplaced(name, outgoing, 'other-window')
    } else if (cause !== 'typing') {
      this.#keepReplaced(name, outgoing, cause)
    } else {
      const deletions = this.#deletions.get(name) ?? new Deletions()
      this.#deletions.set(name, deletions)
      const fuller = deletions.note(outgoing, code)
      if (fuller) this.#historyOf(name).keep({ code: fuller, cause })
    }
    this.#change(name, { code, edited: new Date().toISOString() })
  }

  beatsRecord(name: string, stars: number): boolean {
    return stars > (this.page(name)?.stars ?? 0)
  }

  /** Stars once earned are kept, and so is every program that was run. */
  recordRun(name: string, code: string, stars: number): void {
    this.#historyOf(name).keep({ code, cause: 'run', stars })
    if (this.beatsRecord(name, stars)) this.#change(name, { stars })
  }

  countRun(name: string): void {
    this.#change(name, { runs: (this.page(name)?.runs ?? 0) + 1 })
  }

  countHints(name: string, hints: number): void {
    if (hints > (this.page(name)?.hints ?? 0)) this.#change(name, { hints })
  }

  saveAgain(): void {
    for (const history of this.#histories.values()) history.saveAgain()
    this.#document.saveAgain()
  }

  get #folder(): string {
    return parentOf(this.#document.file)
  }

  #keepReplaced(name: string, code: string, cause: VersionCause): void {
    this.#deletions.delete(name)
    this.#historyOf(name).keep({ code, cause })
  }

  #historyOf(name: string): ProgramHistory {
    const history =
      this.#histories.get(name) ??
      new ProgramHistory(this.disk, this.#folder, name, this.#neighbours)
    this.#histories.set(name, history)
    return history
  }

  #change(name: string, change: Partial<Page>): void {
    const page = pageSchema.parse({ ...this.page(name), ...change })
    this.#document.change(
      (contents) => ({ ...contents, levels: { ...contents.levels, [name]: page } }),
      this.#historyOf(name).files,
    )
  }

  /** A copy that cannot be read now stays where it is, for the next time. */
  #mergeOtherCopies(): void {
    const { disk } = this
    const { file } = this.#document
    for (const neighbour of this.#neighbours.filter((each) => isOtherCopy(each, file))) {
      const copy = join(this.#folder, neighbour)
      const bytes = disk.open(copy)
      const other = bytes.ok && bytes.value && parseDocument(bytes.value, NOTEBOOK)
      if (!other || !other.ok) continue
      for (const [name, page] of Object.entries(other.value.levels)) this.#merge(name, page)
      disk.replace(copy, null, { after: [file] })
      disk.notices.raise(
        `other ${file}`,
        'Two versions of your code were found. Each level has the later one, and its History has the other.',
      )
    }
  }

  #merge(name: string, other: Page): void {
    const own = this.page(name) ?? other
    const [earlier, later] = (other.edited ?? '') > (own.edited ?? '') ? [own, other] : [other, own]
    if (earlier.code !== later.code) this.#keepReplaced(name, earlier.code, 'other-computer')
    if (other.replaced) this.#keepReplaced(name, other.replaced, 'replaced')
    const stars = Math.max(own.stars, other.stars)
    const most = (key: 'runs' | 'hints') => Math.max(own[key] ?? 0, other[key] ?? 0) || undefined
    this.#change(name, {
      ...later,
      stars,
      runs: most('runs'),
      hints: most('hints'),
      replaced: undefined,
    })
  }
}
