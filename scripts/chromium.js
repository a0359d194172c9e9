import { join } from 'node:path'
import { ROOT } from './project.js'

export const NO_CHROMIUM =
  'No Chromium-family browser was found.\nInstall Chrome, Edge or Chromium, or name one in TURNSTONE_BROWSER.'

/** Asks the tests' own search, which is TypeScript, so that the two cannot disagree. */
export async function findChromium() {
  const { runnerImport } = await import('vite')
  /** @type {{ module: { launchOptions: { executablePath: string | undefined } } }} */
  const { module } = await runnerImport(join(ROOT, 'tests/support/chromium.ts'))
  return module.launchOptions.executablePath
}
