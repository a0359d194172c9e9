import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { errorCode } from '../system-error'

const REFUSALS = ['EPERM', 'EACCES', 'EBUSY']
const PAUSES_MS = [5, 15, 40, 100]

/**
 * Replaces a file whole or not at all. This is not the write-file-atomic package, which takes a
 * write that a full disk cut short for a whole one, and puts it in the good file's place.
 */
export function writeAtomically(path: string, text: string): void {
  // One name will do, since only the holder of the lock writes.
  const draft = `${path}.draft`
  try {
    writeFileSync(draft, text, { flush: true })
    retryRefusedRename(() => renameSync(draft, path))
  } finally {
    rmSync(draft, { force: true })
  }
}

/** Makes a new folder whole or not at all. Its files are not flushed, since there may be thousands. */
export function writeFolderAtomically(path: string, files: Readonly<Record<string, string>>): void {
  const draft = join(dirname(path), `.${basename(path)}.draft`)
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(draft, name)), { recursive: true })
      writeFileSync(join(draft, name), text)
    }
    retryRefusedRename(() => renameSync(draft, path))
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}

/** Windows refuses a rename while a virus scanner or a search index has the file open. */
export function retryRefusedRename(rename: () => void): void {
  for (const pause of PAUSES_MS) {
    try {
      rename()
      return
    } catch (error) {
      if (!REFUSALS.includes(errorCode(error))) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  rename()
}
