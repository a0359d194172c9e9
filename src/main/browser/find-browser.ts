import { homedir } from 'node:os'
import { join } from 'node:path'
import which from 'which'

const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium', 'Brave Browser']

const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'Chromium/Application/chrome.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
]

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'brave-browser',
]

/** A browser of the Chromium family, which can open a window without tabs or an address bar. */
export function findChromium(): string | undefined {
  const chosen = process.env.TURNSTONE_BROWSER
  for (const candidate of chosen ? [chosen] : usualPlaces()) {
    const found = which.sync(candidate, { nothrow: true })
    if (found) return found
  }
  return undefined
}

function usualPlaces(): string[] {
  if (process.platform === 'darwin') {
    const folders = ['/Applications', join(homedir(), 'Applications')]
    return MAC_APPS.flatMap((app) =>
      folders.map((folder) => join(folder, `${app}.app`, 'Contents', 'MacOS', app)),
    )
  }
  if (process.platform === 'win32') {
    const folders = ['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA'].flatMap(
      (name) => process.env[name] ?? [],
    )
    return WINDOWS_PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)))
  }
  return COMMANDS
}
