import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { describeFault } from '../../host/formats/fault'
import { parseJsonFile } from '../../host/formats/json'
import { versionOf } from '../../host/formats/versions'
import { newId } from '../../base/ids'
import { shortHash } from '../../base/bytes'
import { causeOf, errorCode } from '../../base/system-error'
import { writeAtomically } from './atomic-write'
import type { Notices } from '../../host/storage/notices'
import type { Rescue, RescuedChange } from '../../host/storage/saves-folder'

const NEW_FOLDER =
  'The data folder was not found, so this is a new one. It has only the work that was open when the old one went.'

const rescuedSchema = z.object({
  file: z.string(),
  text: z.string().nullable(),
  seen: z.string().optional(),
  keepAs: z.string().optional(),
  keepsCopy: z.boolean().optional(),
  after: z.array(z.string()).optional(),
})

const fileSchema = z.object({
  folderId: z.string().optional(),
  /** The changes build on files in the folder, and would mislead without them. */
  needsFolder: z.boolean(),
  changes: z.array(rescuedSchema),
})

/** The saves folder as this launch found it. */
export interface FolderIdentity {
  readonly root: string
  readonly id: string | undefined
  readonly isThere: boolean
  /** It was not there before this launch. */
  readonly isNew: boolean
}

/**
 * A file on this computer for the changes that the saves folder cannot take, so that they outlive
 * a kill or a quit. The next launch on the same folder takes them up.
 */
export class RescueFile implements Rescue {
  readonly #prefix: string
  /** Each launch has its own, since two may run at once on a folder that cannot be locked. */
  readonly #path: string
  /** The files whose changes this launch answers for. */
  readonly #held = new Set<string>()

  constructor(
    private readonly folder: string,
    private readonly saves: FolderIdentity,
  ) {
    this.#prefix = `${shortHash(saves.root)}-`
    this.#path = join(folder, `${this.#prefix}${newId()}.json`)
  }

  /** A file that cannot be used is told of, and stays. */
  async takeUp(notices: Notices): Promise<RescuedChange[]> {
    const tell = (path: string, reason: string) =>
      notices.raise(path, `Some work that could not be saved last time is not back yet. ${reason}`)
    const unreadable = (path: string) => (error: unknown) => {
      if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return
      tell(path, `${path} cannot be read: ${causeOf(error)}.`)
    }

    const names = (await readdir(this.folder).catch(unreadable(this.folder))) ?? []
    const own = names.filter((name) => name.startsWith(this.#prefix) && name.endsWith('.json'))
    const found: RescuedChange[][] = []
    for (const path of own.sort().map((name) => join(this.folder, name))) {
      const bytes = await readFile(path).catch(unreadable(path))
      const parsed = bytes && parseJsonFile(bytes, { kind: 'rescue', schema: fileSchema })
      if (!parsed) continue
      if (!parsed.ok) {
        tell(path, describeFault(path, parsed.error))
        continue
      }

      const { folderId, needsFolder, changes } = parsed.value
      const { id, isThere, isNew } = this.saves
      const isForThisFolder = folderId === undefined || folderId === id
      if ((needsFolder && !isThere) || (!isForThisFolder && id === undefined)) {
        tell(this.folder, 'It is kept on this computer until the data folder is found.')
      } else if (isForThisFolder) {
        found.unshift(changes)
        this.#held.add(path)
      } else if (isNew) {
        // The new folder gets only a copy, since the old one may yet come back.
        found.unshift(changes)
        notices.raise(this.folder, NEW_FOLDER)
      }
    }
    return found.flat()
  }

  async keep(changes: readonly RescuedChange[]): Promise<void> {
    if (changes.length > 0) {
      await mkdir(this.folder, { recursive: true })
      const { root, id, isThere } = this.saves
      const contents = {
        format: versionOf('rescue'),
        savesFolder: root,
        folderId: id,
        needsFolder: isThere,
        changes,
      }
      await writeAtomically(this.#path, JSON.stringify(contents))
      this.#held.add(this.#path)
    }
    for (const path of this.#held) {
      if (path === this.#path && changes.length > 0) continue
      await rm(path, { force: true })
      this.#held.delete(path)
    }
  }
}
