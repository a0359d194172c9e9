import { join } from 'node:path'
import { ROOT } from './project.js'

export const NO_CHROMIUM =
  'No Chromium-family browser was found.\nInstall Chrome, Edge or Chromium, or name one in TURNSTONE_BROWSER.'

/** Asks the app's own search, which is TypeScript, so that the two cannot disagree. */
export async function findChromium() {
  const { runnerImport } = await import('vite')
  /** @type {{ module: typeof import('../src/main/browser/find-browser') }} */
  const { module } = await runnerImport(join(ROOT, 'src/main/browser/find-browser.ts'))
  return module.findChromium()
}
