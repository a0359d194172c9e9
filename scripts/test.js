import { findChromium, NO_CHROMIUM } from './chromium.js'
import { ensureBuilt, runTool, runToolsTogether } from './project.js'

ensureBuilt()

console.log('Checking formatting, lint and types…')
// The slowest goes first.
await runToolsTogether(
  ['svelte-check', '--tsconfig', 'src/renderer/tsconfig.json', '--fail-on-warnings'],
  ['eslint', '--max-warnings', '0'],
  ['prettier', '--check', '--log-level', 'warn', '.'],
  ['tsc'],
)

runTool('vitest', 'run')

if (await findChromium()) {
  runTool('playwright', 'test')
} else {
  const rule = '!'.repeat(78)
  console.error(`\n${rule}\nTHE WINDOW TESTS WERE SKIPPED. ${NO_CHROMIUM}\n${rule}\n`)
  if (process.env.CI) process.exitCode = 1
}
