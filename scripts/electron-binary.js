import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { ROOT } from './project.js'

const PACKAGE = join(ROOT, 'node_modules', 'electron')

/** How long each try waits for its first byte. A blocked network may never answer, even with an error. */
const FIRST_BYTE_MS = [15_000, 30_000]
const BETWEEN_TRIES_MS = 1000
/** Once bytes have come, a pause may be a poor connection or the unpacking. */
const STALL_MS = 60_000

export const NO_ELECTRON =
  'Electron could not be downloaded, so Turnstone opens in your browser instead.'

/** Fetches Electron's binary if it is not there yet, and says whether it now is. */
export async function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override && existsSync(override)) return true
  if (!override && existsSync(join(PACKAGE, 'path.txt'))) return true

  console.log('Downloading Electron. This is needed only once…')
  for (const [index, patience] of FIRST_BYTE_MS.entries()) {
    if (index > 0) await pause(BETWEEN_TRIES_MS)
    if (await tryDownload(patience)) return true
  }
  return false
}

/** @param {number} firstByteMs */
async function tryDownload(firstByteMs) {
  // The installer downloads into its temporary folder, so a folder of its own shows its progress.
  const folder = mkdtempSync(join(tmpdir(), 'turnstone-electron-'))
  const installer = spawn(process.execPath, [join(PACKAGE, 'install.js')], {
    env: { ...process.env, TMPDIR: folder, TMP: folder, TEMP: folder },
    stdio: 'ignore',
  })

  let bytes = 0
  let deadline = Date.now() + firstByteMs
  const watchdog = setInterval(() => {
    const now = bytesIn(folder) + bytesIn(join(PACKAGE, 'dist'))
    if (now > 0 && now !== bytes) {
      bytes = now
      deadline = Date.now() + STALL_MS
    }
    if (Date.now() > deadline) installer.kill()
  }, 250)

  await once(installer, 'exit')
  clearInterval(watchdog)
  // On Windows, the `rmSync` of some Nodes fails on a path that is not ASCII (nodejs/node#56049).
  await rm(folder, { recursive: true, force: true })
  return installer.exitCode === 0
}

/** @param {string} folder */
function bytesIn(folder) {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => statSync(join(folder, name)))
      .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0)
  } catch {
    // The folder is not there yet, or the installer has just moved something in it.
    return 0
  }
}
