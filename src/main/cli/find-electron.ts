import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Looks where the `electron` package would, without importing it, which starts a download. */
export function findElectron(checkout: string): string | undefined {
  const folder = join(checkout, 'node_modules', 'electron')
  const nameFile = join(folder, 'path.txt')
  const name = existsSync(nameFile) ? readFileSync(nameFile, 'utf8') : 'electron'
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'), name)
  return existsSync(binary) ? binary : undefined
}
