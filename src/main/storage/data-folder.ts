import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { productName } from '../../../package.json'

/** The same folder for every shell. Left to itself it is where Electron would put `userData`. */
export function dataFolder(chosen?: string): string {
  const override = chosen || process.env.TURNSTONE_DATA_DIR
  return override ? resolve(override) : join(appDataFolder(), productName)
}

function appDataFolder(): string {
  const fromEnvironment = (name: string, ...fallback: string[]) =>
    process.env[name] || join(homedir(), ...fallback)
  if (process.platform === 'win32') return fromEnvironment('APPDATA', 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return fromEnvironment('XDG_CONFIG_HOME', '.config')
}
