import * as fs from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { fail, ok, type Result } from '../../games/kit/result'
import { causeOf, errorCode } from '../system-error'
import { writeAtomically, writeFolderAtomically } from './atomic-write'
import type { Notices } from './notices'

const RETRY_MS = 3000
const UNSAVED_NOTICE = 'unsaved'

/** What a file should become. `text: null` removes it. */
interface Change {
  readonly text: string | null
  /** Its present contents are copied here first. */
  readonly keepAs?: string
}

/**
 * The saves folder. No write throws: one that fails is kept, reported and tried again, so play
 * goes on. Writes are synchronous, which puts each turn on disk before its reply is sent.
 */
export class Disk {
  readonly #waiting = new Map<string, Change>()
  #retry: NodeJS.Timeout | undefined

  constructor(
    readonly root: string,
    readonly notices: Notices,
    /** False without the folder's lock. */
    private writable: boolean,
  ) {}

  pathOf(file: string): string {
    return join(this.root, file)
  }

  /** `null` for a file that is not there; a failure gives its cause. A write that is waiting counts. */
  read(file: string): Result<Buffer | null, string> {
    const waiting = this.#waiting.get(file)
    if (waiting) return ok(waiting.text === null ? null : Buffer.from(waiting.text))
    try {
      return ok(fs.readFileSync(this.pathOf(file)))
    } catch (error) {
      return isAbsent(error) ? ok(null) : fail(causeOf(error))
    }
  }

  /** The entries of a folder, in order of name. */
  list(folder: string): fs.Dirent[] {
    const path = this.pathOf(folder)
    try {
      const entries = fs.readdirSync(path, { withFileTypes: true })
      return entries.sort((a, b) => (a.name < b.name ? -1 : 1))
    } catch (error) {
      if (!isAbsent(error)) this.notices.raise(folder, `${path} cannot be read: ${causeOf(error)}.`)
      return []
    }
  }

  /** Every file under a folder, saved or waiting to be, as a path from there with `/` between its parts. */
  filesUnder(folder: string): string[] {
    const saved = this.list(folder).flatMap((entry) =>
      entry.isDirectory()
        ? this.filesUnder(join(folder, entry.name)).map((path) => `${entry.name}/${path}`)
        : entry.name,
    )
    const waiting = this.#waitingUnder(folder).map((file) => relative(folder, file))
    return [...new Set([...saved, ...waiting.map((path) => path.replaceAll(sep, '/'))])]
  }

  /** Unlike other writes, this is done at once or not at all. A failure gives its cause. */
  addFolder(folder: string, files: Readonly<Record<string, string>>): Result<null, string> {
    return this.#now(() => writeFolderAtomically(this.pathOf(folder), files))
  }

  /** Likewise. */
  removeFolder(folder: string): Result<null, string> {
    return this.#now(() => {
      fs.rmSync(this.pathOf(folder), { recursive: true, force: true, maxRetries: 3 })
      for (const file of this.#waitingUnder(folder)) this.#waiting.delete(file)
    })
  }

  replace(file: string, text: string): void {
    this.#change(file, { ...this.#waiting.get(file), text })
  }

  /** Adds `line`. After a failure nothing is known of the file's end, so `whole` replaces it. */
  append(file: string, line: string, whole: () => string): void {
    if (!this.writable || this.#waiting.has(file) || !tryAppend(this.pathOf(file), line)) {
      this.replace(file, whole())
    }
  }

  /** Keeps a damaged file under another name, and returns a sentence that says so. */
  setAside(file: string, replacement: string | null): string {
    const keepAs = `${file}.damaged-${new Date().toISOString().replace(/\D/g, '')}`
    this.#change(file, { text: replacement, keepAs })
    return this.writable ? `It is kept as ${basename(keepAs)}.` : 'It is left as it is.'
  }

  /** Makes a last attempt at whatever is waiting. */
  flush(): Result<null, string> {
    this.#flush()
    return this.#waiting.size === 0 ? ok(null) : fail(`Some work is not saved in ${this.root}.`)
  }

  stopWriting(): void {
    clearTimeout(this.#retry)
    this.writable = false
  }

  #waitingUnder(folder: string): string[] {
    return [...this.#waiting.keys()].filter((file) => file.startsWith(folder + sep))
  }

  #now(write: () => void): Result<null, string> {
    if (!this.writable) return fail('the data folder cannot be written')
    try {
      write()
      return ok(null)
    } catch (error) {
      return fail(causeOf(error))
    }
  }

  #change(file: string, change: Change): void {
    this.#waiting.set(file, change)
    this.#flush()
  }

  #flush(): void {
    if (!this.writable) return
    clearTimeout(this.#retry)
    let cause: string | undefined
    for (const [file, change] of this.#waiting) {
      try {
        this.#write(file, change)
      } catch (error) {
        cause = causeOf(error)
      }
    }
    if (cause === undefined) {
      this.notices.clear(UNSAVED_NOTICE)
      return
    }
    this.notices.raise(
      UNSAVED_NOTICE,
      `Turnstone cannot save to ${this.root}: ${cause}. Play on: it will catch up as soon as it can.`,
    )
    this.#retry = setTimeout(() => this.#flush(), RETRY_MS).unref()
  }

  #write(file: string, { text, keepAs }: Change): void {
    const path = this.pathOf(file)
    if (keepAs && fs.existsSync(path)) fs.copyFileSync(path, this.pathOf(keepAs))
    this.#waiting.set(file, { text })
    if (text === null) {
      fs.rmSync(path, { force: true })
    } else {
      fs.mkdirSync(dirname(path), { recursive: true })
      writeAtomically(path, text)
    }
    this.#waiting.delete(file)
  }
}

const isAbsent = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errorCode(error))

function tryAppend(path: string, line: string): boolean {
  try {
    // Without O_CREAT, so that a file that has vanished is not begun again without its header.
    const descriptor = fs.openSync(path, fs.constants.O_WRONLY | fs.constants.O_APPEND)
    try {
      fs.writeFileSync(descriptor, line)
    } finally {
      fs.closeSync(descriptor)
    }
    return true
  } catch {
    return false
  }
}
