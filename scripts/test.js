import { hasChromium, NO_CHROMIUM } from './chromium.js'
import { ensureBuilt, runTool } from './project.js'

ensureBuilt()

console.log('Checking formatting, lint and types…')
runTool('prettier', '--check', '--log-level', 'warn', '.')
runTool('eslint', '--max-warnings', '0')
runTool('tsc')
runTool('svelte-check', '--tsconfig', 'src/renderer/tsconfig.json', '--fail-on-warnings')

runTool('vitest', 'run')

if (await hasChromium()) {
  runTool('playwright', 'test', '--project=browser', '--project=double')
} else {
  const rule = '!'.repeat(78)
  console.error(`\n${rule}\nTHE WINDOW TESTS WERE SKIPPED. ${NO_CHROMIUM}\n${rule}\n`)
  if (process.env.CI) process.exitCode = 1
}
