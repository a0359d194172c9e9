import { ensureElectron } from './electron-binary.js'
import { ensureBuilt, runTool, runToolsTogether } from './project.js'
import { findChromium, findElectron, NO_CHROMIUM } from './runtimes.js'

ensureBuilt()

console.log('Checking formatting, lint and types…')
// The slowest goes first.
await runToolsTogether(
  ['eslint', '--max-warnings', '0'],
  ['svelte-check', '--tsconfig', 'src/renderer/tsconfig.json', '--fail-on-warnings'],
  ['prettier', '--check', '--log-level', 'warn', '.'],
  ['tsc'],
  ['tsc', '--project', 'src/host'],
  ['tsc', '--project', 'src/web'],
  ['oxlint', 'src'],
)

runTool('vitest', 'run')

await ensureElectron()
const { whyNotForTests } = await findElectron()
const hasChromium = Boolean(await findChromium())

if (hasChromium) runTool('playwright', 'test')
else if (!whyNotForTests) runTool('playwright', 'test', '--project=electron')

if (whyNotForTests) {
  const instead = hasChromium ? 'THEY RAN IN CHROMIUM INSTEAD.' : 'THEY WERE SKIPPED.'
  reportGap(`THE WINDOW TESTS DID NOT RUN ON ELECTRON. ${instead}\n${whyNotForTests}`)
}
if (!hasChromium)
  reportGap(`THE TESTS OF THE BROWSER SHELL AND THE WEB BUILD WERE SKIPPED.\n${NO_CHROMIUM}`)
if (hasChromium && !whyNotForTests)
  console.log('Everything passed, with the window tests on Electron.')

/**
 * A developer may go without a runtime, but CI may not.
 * @param {string} message
 */
function reportGap(message) {
  const rule = '!'.repeat(78)
  console.error(`\n${rule}\n${message}\n${rule}\n`)
  if (process.env.CI) process.exitCode = 1
}
