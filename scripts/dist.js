import { ensureBuilt, runTool } from './project.js'

ensureBuilt()
// The workflow makes the release.
runTool('electron-builder', '--publish', 'never', ...process.argv.slice(2))
