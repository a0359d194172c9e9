import which from 'which'
import { findElectron } from '../../src/main/cli/find-electron'
import { DISPLAY_PROGRAMS } from './display'
import { ROOT } from './folders'

export const ELECTRON = findElectron(ROOT)

/** Chromium will not start as root with its sandbox on. */
export const IS_ROOT = process.getuid?.() === 0

/** Why the tests cannot run on Electron here, if they cannot. */
export function whyNoElectron() {
  if (!ELECTRON) return 'Its binary is not installed, and ELECTRON_OVERRIDE_DIST_PATH names none.'
  const missing = DISPLAY_PROGRAMS.filter((name) => !which.sync(name, { nothrow: true }))
  return missing.length > 0
    ? `It needs a display of its own: install ${missing.join(', ')}.`
    : undefined
}
