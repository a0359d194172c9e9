import { afterEach, beforeEach, vi } from 'vitest'
import { disk } from './faulty-disk'
import { scratchFolder } from './scratch'

// Import this before the code under test.
vi.mock('node:fs', async (original) => {
  const real = await original()
  return (await import('./faulty-disk')).faulty(real, real)
})
vi.mock('node:fs/promises', async (original) => {
  const real = await vi.importActual('node:fs')
  return (await import('./faulty-disk')).faulty(await original(), real)
})

beforeEach(() => {
  vi.stubEnv('TURNSTONE_LOCAL_DIR', scratchFolder())
  // The host's own retries would come at a moment that no seed decides.
  vi.useFakeTimers({
    toFake: ['setInterval', 'clearInterval', 'setTimeout', 'clearTimeout', 'Date'],
  })
  Object.assign(disk, { overwritten: [], flushed: [] })
})

afterEach(() => {
  disk.mend()
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

/** Ends a host as a kill would: nothing more of it reaches the disk, not even the end of its lock. */
export async function kill(app) {
  disk.writesUntilKill = -1
  await app.close()
  disk.writesUntilKill = Infinity
}
