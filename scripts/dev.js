import { join } from 'node:path'
import { ensureElectron, NO_ELECTRON } from './electron-binary.js'
import { ensureInstalled, ROOT, runTool } from './project.js'

ensureInstalled()
// Half-written code should not be let loose on real saves.
process.env.TURNSTONE_DATA_DIR ||= join(ROOT, '.dev-data')

const wantsElectron = !process.argv.includes('--browser') && !process.argv.includes('--no-open')
if (wantsElectron && (await ensureElectron())) {
  runTool('electron-vite', 'dev', '--watch')
} else {
  if (wantsElectron) console.log(NO_ELECTRON)
  const { developInBrowser } = await import('./dev-browser.js')
  await developInBrowser(!process.argv.includes('--no-open'))
}
