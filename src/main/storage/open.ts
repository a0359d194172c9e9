import { join } from 'node:path'
import { fail, ok, type Result } from '../../base/result'
import { causeOf } from '../../base/system-error'
import { isFolder, localFolder } from './data-folder'
import { Disk } from '../../host/storage/disk'
import { DiskFolder } from './disk-folder'
import { folderId } from './folder-id'
import { acquireLock, type Holder, type Lock, type LockOptions } from './lock'
import { RescueFile } from './rescue-file'

export interface Storage {
  readonly disk: Disk
  /** Tries once more to save all that is waiting. A failure says, in whole sentences, what quitting would lose. */
  flush(): Promise<Result<null, string>>
  /** Flushes, and gives up the folder. */
  close(): Promise<Result<null, string>>
}

export interface FolderInUse {
  /** The other host has brought up its window, so the launch did what the player wanted. */
  readonly shown: boolean
  readonly message: string
}

const HOLDERS: Record<Holder, string> = {
  answering: 'Turnstone is already open',
  silent: 'Another Turnstone, which does not answer, is open',
  remote: 'Turnstone is open on another computer',
}

/** Takes a data folder for this host. One that cannot be written opens too, with a notice. */
export async function openStorage(
  dataFolder: string,
  options: LockOptions,
): Promise<Result<Storage, FolderInUse>> {
  const root = join(dataFolder, 'saves')
  const isNew = !isFolder(root)
  let lock: Result<Lock, string>
  try {
    const attempt = await acquireLock(join(root, 'locks'), options)
    if (!attempt.ok) return fail(inUse(attempt.error, dataFolder, options.showHolder))
    lock = attempt
  } catch (error) {
    lock = fail(causeOf(error))
  }

  const folder = new DiskFolder(root, lock.ok ? ok(lock.value.claim) : lock)
  const identity = { root, id: await folderId(root, lock.ok), isThere: folder.wasThere, isNew }
  const disk = await Disk.open(folder, new RescueFile(join(localFolder(), 'unsaved'), identity))
  const outcome = () =>
    disk.saving === 'unsaved'
      ? fail(`The latest work could be saved neither in ${dataFolder} nor on this computer.`)
      : ok(null)
  return ok({
    disk,
    flush: () => disk.flush().then(outcome),
    async close() {
      await disk.close()
      if (lock.ok) await lock.value.release()
      return outcome()
    },
  })
}

function inUse(holder: Holder, folder: string, askedToShow: boolean): FolderInUse {
  const shown = askedToShow && holder === 'answering'
  const next = shown ? 'Its window has been brought up.' : 'Close it first, or use --data-dir.'
  return { shown, message: `${HOLDERS[holder]} on the data in ${folder}. ${next}` }
}
