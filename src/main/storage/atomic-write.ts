import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode } from '../../base/system-error'

const REFUSALS = ['EPERM', 'EACCES', 'EBUSY']
const PAUSES_MS = [5, 15, 40, 100]

/** Whether a folder is one that a kill left half made or half removed. */
export const isLeftover = (name: string): boolean => /^\..+\.(draft|erased)$/.test(name)

const hiddenTwin = (path: string, ending: 'draft' | 'erased'): string =>
  join(dirname(path), `.${basename(path)}.${ending}`)

/**
 * Replaces a file whole or not at all. This is not the write-file-atomic package, which takes a
 * write that a full disk cut short for a whole one, and puts it in the good file's place.
 */
export async function writeAtomically(path: string, contents: string | Uint8Array): Promise<void> {
  // One name will do, since only the holder of the lock writes, and one file at a time.
  const draft = `${path}.draft`
  try {
    await writeFile(draft, contents, { flush: true })
    await retryRefusedRename(() => rename(draft, path))
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}

/** Makes a new folder whole or not at all. Its files are not flushed, since there may be thousands. */
export async function writeFolderAtomically(
  path: string,
  files: Readonly<Record<string, string>>,
): Promise<void> {
  const draft = hiddenTwin(path, 'draft')
  try {
    const folders = new Set(Object.keys(files).map((name) => dirname(join(draft, name))))
    for (const folder of folders) await makeFolders(dirname(path), folder)
    for (const [name, text] of Object.entries(files)) await writeFile(join(draft, name), text)
    await retryRefusedRename(() => rename(draft, path))
  } catch (error) {
    await removeTree(draft)
    throw error
  }
}

/** Takes a folder out of sight in one step, so that a kill cannot leave a part of it in use. */
export async function removeFolderAtomically(path: string): Promise<void> {
  const erased = hiddenTwin(path, 'erased')
  await retryRefusedRename(() => rename(path, erased))
  await removeTree(erased)
}

export const removeTree = (path: string): Promise<void> =>
  rm(path, { recursive: true, force: true, maxRetries: 3 })

/**
 * Makes the folders below `root` down to `folder`. A recursive `mkdir` would make `root` too, and
 * so leave a part of someone's work in the place of a data folder that has been moved away.
 */
export async function makeFolders(root: string, folder: string): Promise<void> {
  if (folder === root) return
  await makeFolders(root, dirname(folder))
  await mkdir(folder).catch((error: unknown) => {
    if (errorCode(error) !== 'EEXIST') throw error
  })
}

/** Windows refuses a rename while a virus scanner or a search index has the file open. */
export async function retryRefusedRename(attempt: () => Promise<void>): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      return await attempt()
    } catch (error) {
      if (!REFUSALS.includes(errorCode(error))) throw error
      await sleep(pause)
    }
  }
  return attempt()
}
