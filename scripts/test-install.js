import { ensureBuilt, runTool } from './project.js'

ensureBuilt()
runTool('vitest', 'run', 'tests/install')
