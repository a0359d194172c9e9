import { ok, type Result } from '../base/result'
import { joinBytes, toUtf8 } from '../base/bytes'
import type { FolderEntry, Obstacle, SavesFolder } from '../host/storage/saves-folder'
import { causeOf } from '../base/system-error'
import { SavesDatabase } from './saves-database'

/** Every copy of Turnstone on one site has the same saves, so that moving it loses nothing. */
const NAME = 'turnstone'

const OBSTACLES = {
  'this-tab': undefined,
  'other-tab': { kind: 'taken', cause: 'Turnstone was opened in another tab' },
  nobody: { kind: 'away', cause: 'the site’s data has been cleared' },
} as const

interface File {
  readonly parts: Uint8Array[]
  /** How many of the parts are in the database. */
  stored: number
}

/** The saves in a browser. The host reads without waiting, so all are held in memory too. */
export class BrowserFolder implements SavesFolder {
  readonly location = 'this browser'
  readonly appendsAtOnce = false
  readonly #database = new SavesDatabase(NAME)
  readonly #files = new Map<string, File>()
  readonly #tabs = new BroadcastChannel(NAME)
  /** Why the saves could not be taken or read, after which nothing may be written over them. */
  #unopened: Obstacle | undefined

  private constructor(private readonly onTaken: () => void) {}

  /** Takes the saves from any other tab. `onTaken` is called when another tab takes them in turn. */
  static async open(onTaken: () => void): Promise<BrowserFolder> {
    const folder = new BrowserFolder(onTaken)
    // Storage that is too full to be taken can still be read, so that its work can be exported.
    await folder.#database.take().catch((error: unknown) => {
      folder.#unopened = { kind: 'unlocked', cause: causeOf(error) }
    })
    try {
      folder.#remember(await folder.#database.readAll())
    } catch {
      folder.#unopened = {
        kind: 'unlocked',
        cause: 'its storage is turned off or cannot be opened',
      }
    }
    folder.#tabs.onmessage = () => folder.obstacle()
    folder.#tabs.postMessage('opened')
    return folder
  }

  pathOf(file: string): string {
    return file
  }

  read(file: string): Result<Uint8Array | null, string> {
    return ok(this.#contents(file))
  }

  list(folder: string): Result<FolderEntry[], string> {
    const entries = new Map<string, FolderEntry>()
    for (const file of this.#filesUnder(folder)) {
      const [name = '', ...deeper] = file.slice(folder.length + 1).split('/')
      entries.set(name, { name, isFolder: deeper.length > 0 })
    }
    return ok([...entries.values()])
  }

  async obstacle(): Promise<Obstacle | undefined> {
    if (this.#unopened) return this.#unopened
    try {
      const holder = await this.#database.holder()
      if (holder === 'other-tab') this.onTaken()
      return OBSTACLES[holder]
    } catch (error) {
      return { kind: 'failing', cause: causeOf(error) }
    }
  }

  readBeforeWriting(file: string): Promise<Uint8Array | null> {
    return Promise.resolve(this.#contents(file))
  }

  write(file: string, contents: string | Uint8Array | null): Promise<void> {
    return this.#replace([[file, typeof contents === 'string' ? toUtf8(contents) : contents]])
  }

  tryAppend(file: string, line: string): boolean {
    return this.#files.get(file)?.parts.push(toUtf8(line)) !== undefined
  }

  async flush(file: string): Promise<void> {
    const held = this.#files.get(file)
    if (!held || held.stored === held.parts.length) return
    const count = held.parts.length
    const bytes = joinBytes(held.parts.slice(held.stored))
    await this.#database.append(file, bytes)
    held.stored = count
  }

  addFolder(folder: string, files: Readonly<Record<string, string>>): Promise<void> {
    return this.#replace(
      Object.entries(files).map(([file, text]) => [`${folder}/${file}`, toUtf8(text)]),
    )
  }

  removeFolder(folder: string): Promise<void> {
    return this.#replace(this.#filesUnder(folder).map((file) => [file, null]))
  }

  /** A transaction that is cut short leaves nothing to clear. */
  clearLeftovers(): Promise<void> {
    return Promise.resolve()
  }

  #contents(file: string): Uint8Array | null {
    const held = this.#files.get(file)
    return held ? joinBytes(held.parts) : null
  }

  #filesUnder(folder: string): string[] {
    return [...this.#files.keys()].filter((file) => file.startsWith(`${folder}/`))
  }

  async #replace(entries: [file: string, bytes: Uint8Array | null][]): Promise<void> {
    const files = new Map(entries)
    await this.#database.replace(files)
    this.#remember(files)
  }

  #remember(files: ReadonlyMap<string, Uint8Array | null>): void {
    for (const [file, bytes] of files) {
      if (bytes) this.#files.set(file, { parts: [bytes], stored: 1 })
      else this.#files.delete(file)
    }
  }
}
