import { statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { productName } from '../../../package.json'

const PORTABLE_FOLDER = 'turnstone-data'

/** The same folder for every shell. Left to itself it is where Electron would put `userData`. */
export function dataFolder(chosen?: string): string {
  const override = chosen || process.env.TURNSTONE_DATA_DIR
  return override ? resolve(override) : (portableFolder() ?? join(appDataFolder(), productName))
}

/**
 * What belongs to this computer alone: Chromium's caches, and work that the data folder could not
 * take. It never roams, and is not on the USB stick or the network drive that holds the saves.
 */
export function localFolder(): string {
  const override = process.env.TURNSTONE_LOCAL_DIR
  if (override) return resolve(override)
  if (process.platform === 'win32') {
    return join(fromEnvironment('LOCALAPPDATA', 'AppData', 'Local'), productName)
  }
  // Not in Library/Caches, which macOS empties when the disk is full.
  if (process.platform === 'darwin') return join(appDataFolder(), `${productName} Local`)
  return join(fromEnvironment('XDG_STATE_HOME', '.local', 'state'), productName)
}

/** The portable Windows app always keeps its data beside it. Any other does if the folder is there. */
function portableFolder(): string | undefined {
  const { PORTABLE_EXECUTABLE_DIR, APPIMAGE } = process.env
  if (PORTABLE_EXECUTABLE_DIR) return join(PORTABLE_EXECUTABLE_DIR, PORTABLE_FOLDER)
  // What the player sees as the app is the AppImage or the Mac bundle, not the program inside it.
  const app = APPIMAGE || process.execPath.replace(/(?<=\.app)\/Contents\/MacOS\/[^/]+$/, '')
  const folder = join(dirname(app), PORTABLE_FOLDER)
  return isFolder(folder) ? folder : undefined
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

const fromEnvironment = (name: string, ...fallback: string[]): string =>
  process.env[name] || join(homedir(), ...fallback)

function appDataFolder(): string {
  if (process.platform === 'win32') return fromEnvironment('APPDATA', 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return fromEnvironment('XDG_CONFIG_HOME', '.config')
}
