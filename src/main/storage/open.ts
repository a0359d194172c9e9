import { join } from 'node:path'
import { fail, ok, type Result } from '../../games/kit/result'
import { causeOf } from '../system-error'
import { Disk } from './disk'
import { acquireLock, type Holder, type Lock, type LockOptions } from './lock'
import { SocketError } from './lock-socket'
import { Notices } from './notices'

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

/** Takes a data folder for this host. One that cannot be written opens unsaved, with a notice. */
export async function openStorage(
  dataFolder: string,
  options: LockOptions,
): Promise<Result<Storage, FolderInUse>> {
  // Electron keeps its caches in the data folder too.
  const root = join(dataFolder, 'saves')
  const notices = new Notices()

  function onLost(): void {
    disk.stopWriting()
    notices.raise(
      'read-only',
      `Turnstone was opened on another computer with the data in ${dataFolder}. Nothing more is saved here until you start it again.`,
    )
  }

  let lock: Lock | undefined
  try {
    const attempt = await acquireLock(join(root, 'locks'), options, onLost)
    if (!attempt.ok) return fail(inUse(attempt.error, dataFolder, options.showHolder))
    lock = attempt.value
  } catch (error) {
    const trouble =
      error instanceof SocketError
        ? `make sure that it alone has ${dataFolder}`
        : `write to ${dataFolder}`
    notices.raise(
      'read-only',
      `Turnstone cannot ${trouble}: ${causeOf(error)}. You can play, but nothing is saved.`,
    )
  }

  const disk = new Disk(root, notices, lock !== undefined)
  return ok({
    disk,
    flush: () => Promise.resolve(disk.flush()),
    close() {
      const flushed = disk.flush()
      disk.stopWriting()
      lock?.release()
      return Promise.resolve(flushed)
    },
  })
}

function inUse(holder: Holder, folder: string, askedToShow: boolean): FolderInUse {
  const shown = askedToShow && holder === 'answering'
  const next = shown ? 'Its window has been brought up.' : 'Close it first, or use --data-dir.'
  return { shown, message: `${HOLDERS[holder]} on the data in ${folder}. ${next}` }
}
