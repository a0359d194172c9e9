import { mkdirSync, renameSync, rmSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * Puts files where the profiles and the local copies of unsaved work should be, which stops even
 * root from saving. Returns the function that brings the profiles back.
 */
export function stopAllSaving(dataFolder) {
  const local = process.env.TURNSTONE_LOCAL_DIR
  const profiles = join(dataFolder, 'saves', 'profiles')
  const away = join(dataFolder, 'away')
  mkdirSync(local, { recursive: true })
  rmSync(join(local, 'unsaved'), { recursive: true, force: true })
  writeFileSync(join(local, 'unsaved'), '')
  renameSync(profiles, away)
  writeFileSync(profiles, '')
  return () => {
    unlinkSync(profiles)
    renameSync(away, profiles)
  }
}
