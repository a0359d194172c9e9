import { onTestFinished } from 'vitest'
import { makeFolder, removeFolder } from './folders'

/** An empty folder that lasts as long as the test. Concurrent tests pass their own hook. */
export function scratchFolder(whenFinished = onTestFinished) {
  const folder = makeFolder()
  whenFinished(() => removeFolder(folder))
  return folder
}
