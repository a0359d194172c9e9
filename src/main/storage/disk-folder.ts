import * as fs from 'node:fs'
import { access, open, readFile, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fail, ok, type Result } from '../../base/result'
import { causeOf, errorCode } from '../../base/system-error'
import { isLeftover, makeFolders, removeFolderAtomically, removeTree } from './atomic-write'
import { writeAtomically, writeFolderAtomically } from './atomic-write'
import { isFolder } from './data-folder'
import {
  assertHeld,
  type FolderEntry,
  type Obstacle,
  type SavesFolder,
} from '../../host/storage/saves-folder'

const AWAY: Obstacle = { kind: 'away', cause: 'the data folder cannot be found' }
const TAKEN: Obstacle = { kind: 'taken', cause: 'Turnstone was opened on another computer' }

/** The saves as files on a disk. */
export class DiskFolder implements SavesFolder {
  readonly appendsAtOnce = true
  /** False when the folder could be neither found nor made at launch. It then counts as empty. */
  readonly wasThere: boolean

  constructor(
    private readonly root: string,
    /** The file that stands for this host's lock, or the reason that it has none. */
    private readonly claim: Result<string, string>,
  ) {
    this.wasThere = claim.ok || isFolder(root)
  }

  get location(): string {
    return dirname(this.root)
  }

  pathOf(file: string): string {
    return join(this.root, file)
  }

  read(file: string): Result<Buffer | null, string> {
    return this.#look(() => fs.readFileSync(this.pathOf(file)), null)
  }

  list(folder: string): Result<FolderEntry[], string> {
    const entries = () =>
      fs
        .readdirSync(this.pathOf(folder), { withFileTypes: true })
        .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }))
    return this.#look(entries, [])
  }

  /** Another computer clears a claim that has fallen silent. */
  async obstacle(): Promise<Obstacle | undefined> {
    if (!this.claim.ok) return { kind: 'unlocked', cause: this.claim.error }
    if (await exists(this.claim.value)) return undefined
    return (await exists(this.root)) ? TAKEN : AWAY
  }

  async readBeforeWriting(file: string): Promise<Buffer | null> {
    const present = await readFile(this.pathOf(file)).catch((error: unknown) => {
      if (errorCode(error) === 'ENOENT') return null
      throw error
    })
    await assertHeld(this)
    return present
  }

  async write(file: string, contents: string | Uint8Array | null): Promise<void> {
    const path = this.pathOf(file)
    if (contents === null) return rm(path, { force: true })
    await makeFolders(this.root, dirname(path))
    await writeAtomically(path, contents)
  }

  tryAppend(file: string, line: string): boolean {
    if (!this.claim.ok || !fs.existsSync(this.claim.value)) return false
    try {
      // Without O_CREAT, so that a file that has vanished is not begun again without its header.
      const flags = fs.constants.O_WRONLY | fs.constants.O_APPEND
      const descriptor = fs.openSync(this.pathOf(file), flags)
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

  async flush(file: string): Promise<void> {
    const handle = await open(this.pathOf(file), 'r+')
    try {
      await handle.sync()
    } finally {
      await handle.close()
    }
  }

  async addFolder(folder: string, files: Readonly<Record<string, string>>): Promise<void> {
    await makeFolders(this.root, dirname(this.pathOf(folder)))
    await writeFolderAtomically(this.pathOf(folder), files)
  }

  removeFolder(folder: string): Promise<void> {
    return removeFolderAtomically(this.pathOf(folder))
  }

  async clearLeftovers(folder: string): Promise<void> {
    const entries = this.list(folder)
    for (const { name } of entries.ok ? entries.value : []) {
      if (isLeftover(name)) await removeTree(this.pathOf(join(folder, name)))
    }
  }

  #look<Found>(look: () => Found, absent: Found): Result<Found, string> {
    try {
      return ok(look())
    } catch (error) {
      if (!isFolder(this.root)) return this.wasThere ? fail(AWAY.cause) : ok(absent)
      return errorCode(error) === 'ENOENT' ? ok(absent) : fail(causeOf(error))
    }
  }
}

const exists = (path: string): Promise<boolean> =>
  access(path).then(
    () => true,
    () => false,
  )
