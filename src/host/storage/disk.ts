import { fail, ok, type Result } from '../../base/result'
import type { Saving } from '../../shared/contract'
import { toUtf8 } from '../../base/bytes'
import { causeOf } from '../../base/system-error'
import type { Change } from './change'
import { Notices } from './notices'
import { join, nameOf } from './paths'
import { Saver } from './saver'
import { assertHeld, type FolderEntry, type Rescue, type SavesFolder } from './saves-folder'
import { WriteQueue } from './write-queue'

const RETRY_MS = 3000
const FLUSH_MS = 500

export type DiskEvent =
  /** `saving` has changed. */
  | 'saving'
  /** The folder has gone away, perhaps for good. */
  | 'away'
  /** It is time to try again whatever could not be read. */
  | 'retry'
  /** Something that could not be read now has been. */
  | 'recovered'

type Timer = ReturnType<typeof setTimeout>

/**
 * The saves as the host sees them: the folder, with the changes that are waiting laid over it.
 * A change never throws and never waits. `saved` tells when it is safe.
 */
export class Disk {
  readonly notices = new Notices()
  /** How many changes have been made, by which a caller can tell whether it has any to wait for. */
  changeCount = 0
  readonly #listeners = new Map<DiskEvent, () => void>()
  readonly #queue: WriteQueue
  readonly #saver: Saver
  /** The files with lines that a power cut could still take, and how to write each whole. */
  readonly #unflushed = new Map<string, () => string>()
  #flushTimer: Timer | undefined
  #retryTimer: Timer | undefined

  private constructor(
    private readonly folder: SavesFolder,
    rescue: Rescue | undefined,
  ) {
    this.#queue = new WriteQueue(folder, this.notices)
    this.#saver = new Saver(folder, this.#queue, rescue, this.notices)
    this.#saver.onChange = () => this.emit('saving')
    this.#saver.onAway = () => this.emit('away')
  }

  /** First puts back whatever an earlier launch could not save. */
  static async open(folder: SavesFolder, rescue?: Rescue): Promise<Disk> {
    const disk = new Disk(folder, rescue)
    for (const change of (await rescue?.takeUp(disk.notices)) ?? []) disk.#queue.adopt(change)
    await disk.saved()
    disk.#retryTimer = setInterval(() => {
      disk.emit('retry')
      void disk.saved()
    }, RETRY_MS)
    return disk
  }

  /** Each event has one listener, which is the host's. */
  on(event: DiskEvent, listener: () => void): void {
    this.#listeners.set(event, listener)
  }

  emit(event: DiskEvent): void {
    this.#listeners.get(event)?.()
  }

  get dataFolder(): string {
    return this.folder.location
  }

  get saving(): Saving {
    return this.#saver.state
  }

  /** Resolves once `saving` holds for every change that has been made so far. */
  saved(): Promise<void> {
    const hasLinesToFlush = !this.folder.appendsAtOnce && this.#unflushed.size > 0
    return hasLinesToFlush ? this.flush() : this.#saver.save()
  }

  /** Like `saved`, and makes every turn so far survive a power cut. */
  async flush(): Promise<void> {
    clearTimeout(this.#flushTimer)
    this.#flushTimer = undefined
    await this.#saver.inTurn(async () => {
      for (const [file, whole] of [...this.#unflushed]) {
        this.#unflushed.delete(file)
        await this.folder.flush(file).catch(() => {
          if (!this.#queue.waiting.has(file)) this.replace(file, whole())
        })
      }
    })
    await this.#saver.save()
  }

  async close(): Promise<void> {
    clearInterval(this.#retryTimer)
    await this.flush()
    // Finding the folder gone makes more changes, whose save must not outlive the lock.
    await this.saved()
  }

  pathOf(file: string): string {
    return this.folder.pathOf(file)
  }

  /** `null` is a file that is known not to be there. A failure gives its cause. */
  read(file: string): Result<Uint8Array | null, string> {
    const waiting = this.#queue.waiting.get(file)
    if (!waiting) return this.folder.read(file)
    return ok(waiting.text === null ? null : toUtf8(waiting.text))
  }

  /** Reads a file in order to change it. What was not read this way is never written over. */
  open(file: string): Result<Uint8Array | null, string> {
    const bytes = this.read(file)
    if (bytes.ok && !this.#queue.waiting.has(file)) this.#queue.markSeen(file, bytes.value)
    return bytes
  }

  /** The entries of a folder in order of name, without the hidden ones. A failure gives its cause. */
  list(folder: string): Result<FolderEntry[], string> {
    const saved = this.folder.list(folder)
    if (!saved.ok) return saved
    const entries = new Map(saved.value.map((entry) => [entry.name, entry]))
    for (const [path, { text }] of this.#waitingUnder(folder)) {
      const [name = '', ...deeper] = path.split('/')
      if (text !== null) entries.set(name, { name, isFolder: deeper.length > 0 })
      else if (deeper.length === 0) entries.delete(name)
    }
    // macOS leaves a hidden twin of each file on a USB stick.
    const shown = [...entries.values()].filter(({ name }) => !name.startsWith('.'))
    return ok(shown.sort((a, b) => (a.name < b.name ? -1 : 1)))
  }

  /** The files under a folder that are not in it yet, as paths from there. */
  unsavedUnder(folder: string): string[] {
    return this.#waitingUnder(folder).flatMap(([path, { text }]) => (text === null ? [] : path))
  }

  /** `null` removes the file. */
  replace(file: string, text: string | null, how: Omit<Change, 'text'> = {}): void {
    this.#queue.add(file, { ...how, text })
    this.changeCount++
    void this.saved()
  }

  /** Adds `line` before it returns. After a failure nothing is known of the file's end, so `whole` replaces it. */
  append(file: string, line: string, whole: () => string): void {
    if (this.#queue.waiting.has(file) || !this.folder.tryAppend(file, line)) {
      this.replace(file, whole())
      return
    }
    this.#unflushed.set(file, whole)
    if (!this.folder.appendsAtOnce) this.changeCount++
    this.#flushTimer ??= setTimeout(() => void this.flush(), FLUSH_MS)
  }

  /** Keeps a damaged file under another name, and returns a sentence that says so. */
  setAside(file: string, replacement: string | null): string {
    const keepAs = `${file}.damaged-${new Date().toISOString().replace(/\D/g, '')}`
    this.#queue.markSeen(file, null)
    this.replace(file, replacement, { keepAs })
    return `It is kept as ${nameOf(keepAs)}.`
  }

  /** Tells the player that a file or folder cannot be used, until `reportRead` says that it can. */
  reportUnreadable(file: string, message: string): void {
    this.notices.raise(`unreadable ${file}`, message)
  }

  reportRead(file: string): void {
    if (this.notices.clear(`unreadable ${file}`)) this.emit('recovered')
  }

  /** Unlike a change, this is done now or not at all. A failure gives its cause. */
  addFolder(folder: string, files: Readonly<Record<string, string>>) {
    return this.#now(() => this.folder.addFolder(folder, files))
  }

  /** Removes a folder with all that is waiting for it, now or not at all. A failure gives its cause. */
  removeFolder(folder: string) {
    return this.#now(async () => {
      await this.folder.removeFolder(folder)
      for (const [path] of this.#waitingUnder(folder)) this.#queue.drop(join(folder, path))
      for (const file of this.#unflushed.keys()) {
        if (file.startsWith(`${folder}/`)) this.#unflushed.delete(file)
      }
    })
  }

  /** Clears what a kill during `addFolder` or `removeFolder` left in a folder. */
  clearLeftovers(folder: string) {
    return this.#now(() => this.folder.clearLeftovers(folder))
  }

  #waitingUnder(folder: string): [path: string, change: Change][] {
    return [...this.#queue.waiting]
      .filter(([file]) => file.startsWith(`${folder}/`))
      .map(([file, change]) => [file.slice(folder.length + 1), change])
  }

  #now(write: () => Promise<void>): Promise<Result<null, string>> {
    return this.#saver.inTurn(async () => {
      try {
        await assertHeld(this.folder)
        await write()
        return ok(null)
      } catch (error) {
        return fail(causeOf(error))
      }
    })
  }
}
