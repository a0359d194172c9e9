import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '..', '..')

export const fixture = (...path) => join(ROOT, 'tests', 'fixtures', ...path)

/** The name has a space and an accent, as a player's home folder may. */
export const makeFolder = () => mkdtempSync(join(tmpdir(), 'turnstone tést-'))

export const removeFolder = (folder) =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })

/** A path inside the data folder's one profile. */
export function inProfile(dataFolder, ...path) {
  const profiles = join(dataFolder, 'saves', 'profiles')
  return join(profiles, readdirSync(profiles)[0], ...path)
}

export function runFiles(dataFolder) {
  const runs = inProfile(dataFolder, 'runs')
  const names = readdirSync(runs).filter((name) => name.endsWith('.jsonl'))
  return names.sort().map((name) => join(runs, name))
}
