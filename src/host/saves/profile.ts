import type { CodeLevel, Course } from '../../games/kit/course'
import type { Game } from '../../games/kit/game'
import { courses, games } from '../../games/registry'
import { preferencesSchema, type Preferences } from '../../shared/preferences'
import type { Disk } from '../storage/disk'
import { Document } from '../storage/document'
import { join } from '../storage/paths'
import type { Library } from '../library'
import type { AddedPacks } from './added-packs'
import { Notebook, notebookFile } from './notebook'
import { DRAFTS_FOLDER, PackDrafts } from './pack-drafts'
import { PREFERENCES_FILE } from './profile-folder'
import { Runs } from './runs'

/** All that belongs to one player: preferences, settings, runs and code. */
export class Profile {
  readonly preferences: Document<Preferences>
  readonly runs: Runs
  readonly drafts: PackDrafts
  /** The draft that the player is trying. It is in no list, and is not saved. */
  trial: { readonly course: Course; readonly level: CodeLevel } | undefined
  readonly #settings = new Map<Game, Document<object>>()
  readonly #notebooks = new Map<Course, Notebook>()

  /** Everything is read now, so that the player can go on if the folder goes away. */
  constructor(
    private readonly disk: Disk,
    readonly id: string,
    private readonly folder: string,
    private readonly packs: AddedPacks,
  ) {
    this.preferences = new Document(disk, join(folder, PREFERENCES_FILE), {
      kind: 'preferences',
      schema: preferencesSchema,
    })
    this.runs = new Runs(disk, folder)
    this.drafts = new PackDrafts(disk, join(folder, DRAFTS_FOLDER))
    for (const game of games) this.settings(game)
    for (const course of courses) this.notebook(course)
  }

  /** The levels that are open to the player. */
  get library(): Library {
    return this.packs.library
  }

  settings(game: Game): Document<object> {
    const file = join(this.folder, 'settings', `${game.id}.json`)
    const settings =
      this.#settings.get(game) ??
      new Document(this.disk, file, { kind: 'settings', schema: game.settingsSchema })
    this.#settings.set(game, settings)
    return settings
  }

  notebook(course: Course): Notebook {
    const file = join(this.folder, notebookFile(course))
    const notebook = this.#notebooks.get(course) ?? new Notebook(this.disk, file)
    this.#notebooks.set(course, notebook)
    return notebook
  }

  /** The level that was made from one of the player's runs, for a bot. */
  playedLevel(course: Course): CodeLevel | undefined {
    const { played } = this.notebook(course)
    return played === undefined ? undefined : course.bots?.levelOf?.(played)
  }

  /** Tries again whatever could not be read. */
  readAgain(): void {
    for (const file of this.#files) file.read()
    this.runs.readAgain()
  }

  /** Saves all that it holds, since a folder that has gone away may never come back. */
  saveAgain(): void {
    for (const part of [...this.#files, this.runs]) part.saveAgain()
  }

  get #files() {
    return [
      this.preferences,
      this.drafts.files,
      ...this.#settings.values(),
      ...this.#notebooks.values(),
    ]
  }
}
