import { onTestFinished } from 'vitest'
import { makeFolder, removeFolder } from './folders'

/** An empty folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = makeFolder()
  onTestFinished(() => removeFolder(folder))
  return folder
}
