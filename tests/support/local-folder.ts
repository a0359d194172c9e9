import { join } from 'node:path'
import { afterAll, beforeEach } from 'vitest'
import { makeFolder, removeFolder } from './folders'

// The app's local folder would otherwise be in the developer's home.
const folder = makeFolder()
const shared = join(folder, 'shared')
process.env.TURNSTONE_LOCAL_DIR = shared

beforeEach(({ task }) => {
  // Concurrent tests have one environment between them, which must not change under any of them.
  process.env.TURNSTONE_LOCAL_DIR = task.concurrent ? shared : join(folder, task.id)
})

afterAll(() => removeFolder(folder))
