import { findChromium, NO_CHROMIUM } from './chromium.js'
import { ensureBuilt, runTool, runToolsTogether } from './project.js'

ensureBuilt()

console.log('Checking formatting, lint and types…')
// The slowest goes first.
await runToolsTogether(
  ['svelte-check', '--tsconfig', 'src/renderer/tsconfig.json', '--fail-on-warnings'],
  ['eslint', '--config', 'eslint.quick.config.js', '--max-warnings', '0'],
  ['prettier', '--check', '--log-level', 'warn', '.'],
  ['tsc'],
  // They have a configuration of their own.
  ['eslint', '--max-warnings', '0', 'examples'],
)

runTool('vitest', 'run', '--tags-filter', '!slow')

if (await findChromium()) {
  runTool('playwright', 'test', '--project=browser', '--project=double', '--grep-invert=@slow')
} else {
  const rule = '!'.repeat(78)
  console.error(`\n${rule}\nTHE WINDOW TESTS WERE SKIPPED. ${NO_CHROMIUM}\n${rule}\n`)
  if (process.env.CI) process.exitCode = 1
}
