// The searches are the app's and the tests' own, which are TypeScript, so that no two can disagree.
import { join } from 'node:path'
import { ROOT } from './project.js'

export const NO_CHROMIUM =
  'No Chromium-family browser was found.\nInstall Chrome, Edge or Chromium, or name one in TURNSTONE_BROWSER.'

export async function findChromium() {
  const { runnerImport } = await import('vite')
  /** @type {{ module: { launchOptions: { executablePath: string | undefined } } }} */
  const { module } = await runnerImport(join(ROOT, 'tests/support/chromium.ts'))
  return module.launchOptions.executablePath
}

/** Gives Electron's program if it is there, and why the window tests cannot run on it, if they cannot. */
export async function findElectron() {
  const { runnerImport } = await import('vite')
  /** @type {{ module: { ELECTRON: string | undefined, whyNoElectron(): string | undefined } }} */
  const { module } = await runnerImport(join(ROOT, 'tests/support/electron.ts'))
  return { program: module.ELECTRON, whyNotForTests: module.whyNoElectron() }
}
