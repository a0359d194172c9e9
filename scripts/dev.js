import { join } from 'node:path'
import { ensureElectron, NO_ELECTRON } from './electron-binary.js'
import { ensureInstalled, ROOT, runTool } from './project.js'
import { findElectron } from './runtimes.js'

ensureInstalled()
// Half-written code should not be let loose on real saves.
process.env.TURNSTONE_DATA_DIR ||= join(ROOT, '.dev-data')
process.env.TURNSTONE_LOCAL_DIR ||= join(ROOT, '.dev-data', 'local')

const wantsElectron = !process.argv.includes('--browser') && !process.argv.includes('--no-open')
if (wantsElectron && (await ensureElectron())) {
  // electron-vite does not know of ELECTRON_OVERRIDE_DIST_PATH.
  process.env.ELECTRON_EXEC_PATH = (await findElectron()).program ?? ''
  // Chromium will not start as root with its sandbox on.
  runTool('electron-vite', 'dev', '--watch', ...(process.getuid?.() === 0 ? ['--noSandbox'] : []))
} else {
  if (wantsElectron) console.log(NO_ELECTRON)
  const { developInBrowser } = await import('./dev-browser.js')
  await developInBrowser(!process.argv.includes('--no-open'))
}
