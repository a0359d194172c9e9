import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { errorCode } from '../../base/system-error'
import { writeAtomically } from './atomic-write'

/**
 * A random name that tells a saves folder from any other at its path, such as the next pupil's USB
 * stick. It is `undefined` when it can be neither read nor made.
 */
export async function folderId(root: string, canWrite: boolean): Promise<string | undefined> {
  const file = join(root, 'folder-id')
  try {
    return (await readFile(file, 'utf8')).trim()
  } catch (error) {
    if (!canWrite || errorCode(error) !== 'ENOENT') return undefined
    const id = randomUUID()
    return writeAtomically(file, `${id}\n`).then(
      () => id,
      () => undefined,
    )
  }
}
