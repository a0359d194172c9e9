import { findChromium, NO_CHROMIUM } from './runtimes.js'
import { ensureBuilt, runTool } from './project.js'

ensureBuilt()
if (await findChromium()) {
  runTool('playwright', 'test', '--config', 'bench/playwright.config.ts', ...process.argv.slice(2))
} else {
  console.error(NO_CHROMIUM)
  process.exitCode = 1
}
