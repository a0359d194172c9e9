import { basename, join } from 'node:path'
import type { Course } from '../../games/kit/course'
import type { Game, Refusal } from '../../games/kit/game'
import { ok, type Result } from '../../games/kit/result'
import type { Entry, Run } from '../../games/kit/run'
import { games } from '../../games/registry'
import { preferencesSchema, type Preferences } from '../../shared/preferences'
import { newHeader, type Origin } from '../formats/run-record'
import type { Disk } from '../storage/disk'
import { Document } from '../storage/document'
import { History } from './history'
import { LiveRun, RUN_EXTENSION } from './live-run'
import { Notebook, notebookFile } from './notebook'

/** All that belongs to one player: preferences, settings, runs and code. */
export class Profile {
  readonly preferences: Document<Preferences>
  readonly history: History
  readonly #settings = new Map<Game, Document<object>>()
  readonly #notebooks = new Map<Course, Notebook>()
  readonly #current = new Map<Game, LiveRun>()

  constructor(
    private readonly disk: Disk,
    readonly id: string,
    private readonly folder: string,
  ) {
    this.preferences = new Document(disk, join(this.folder, 'preferences.json'), preferencesSchema)
    this.history = new History(disk, join(this.folder, 'history.json'))
    this.#resumeRuns()
  }

  settings(game: Game): Document<object> {
    const file = join(this.folder, 'settings', `${game.id}.json`)
    const settings = this.#settings.get(game) ?? new Document(this.disk, file, game.settingsSchema)
    this.#settings.set(game, settings)
    return settings
  }

  notebook(course: Course): Notebook {
    const file = join(this.folder, notebookFile(course))
    const notebook = this.#notebooks.get(course) ?? new Notebook(this.disk, file)
    this.#notebooks.set(course, notebook)
    return notebook
  }

  currentRun(game: Game): LiveRun | undefined {
    return this.#current.get(game)
  }

  startRun(game: Game, origin: Origin): LiveRun {
    const live = LiveRun.start(this.disk, this.#runsFolder, game, newHeader(game, origin))
    this.#makeCurrent(live)
    return live
  }

  apply(live: LiveRun, entry: Entry): Result<Run, Refusal> {
    const next = live.apply(entry)
    if (next.ok) this.history.record([live])
    return next
  }

  /** The record of a run, finished or not. */
  recordOf(run: string): Result<Buffer | null, string> {
    // An imported history could name any path as a run.
    if (basename(run) !== run) return ok(null)
    return this.disk.read(join(this.#runsFolder, run + RUN_EXTENSION))
  }

  /** A game has one unfinished run at most, so this gives up the one before. */
  #makeCurrent(live: LiveRun): void {
    const before = this.#current.get(live.game)
    if (before) this.apply(before, { end: 'quit' })
    this.#current.set(live.game, live)
  }

  get #runsFolder(): string {
    return join(this.folder, 'runs')
  }

  /** A run that the history lacks is unfinished, or ended just before a crash. */
  #resumeRuns(): void {
    const runs = this.disk
      .list(this.#runsFolder)
      // macOS leaves a hidden twin of each file on a USB stick.
      .filter(({ name }) => name.endsWith(RUN_EXTENSION) && !name.startsWith('.'))
      .map(({ name }) => name.slice(0, -RUN_EXTENSION.length))
      .filter((id) => !this.history.has(id))
      .flatMap((id) => LiveRun.resume(this.disk, this.#runsFolder, id) ?? [])
    this.history.record(runs)
    for (const live of runs) {
      if (live.run.status === 'playing') this.#makeCurrent(live)
    }
    for (const game of games) this.#resumeSequel(game)
  }

  /** A win that offers a sequel still offers it after a restart. */
  #resumeSequel(game: Game): void {
    const last = this.history.of(game.id).at(-1)
    if (!game.sequel || this.#current.has(game) || last?.status !== 'won') return
    const live = LiveRun.resume(this.disk, this.#runsFolder, last.id)
    if (live) this.#current.set(game, live)
  }
}
