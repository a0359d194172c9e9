import { ensureElectron } from './electron-binary.js'
import { ensureBuilt, runTool } from './project.js'

ensureBuilt()
if (await ensureElectron()) {
  runTool('playwright', 'test', '--project=electron', ...process.argv.slice(2))
} else {
  console.error('These tests need Electron, which could not be downloaded.')
  process.exitCode = 1
}
