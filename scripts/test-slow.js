import { ensureBuilt, runTool } from './project.js'

ensureBuilt()
runTool('eslint', '--max-warnings', '0', 'src/renderer')
runTool('vitest', 'run', '--tags-filter', 'slow')
runTool('playwright', 'test', '--project=browser', '--grep=@slow')
