import { ensureBuilt, runTool } from './project.js'

ensureBuilt()
runTool('eslint', '--max-warnings', '0')
runTool('vitest', 'run', '--tags-filter', 'slow')
process.env.THOROUGH = 'true'
runTool('playwright', 'test', '--project=browser', '--project=double')
