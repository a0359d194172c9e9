import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { startBrowserShell } from '../browser'
import { PACKAGE_FOLDER } from '../built-files'
import { dataFolder } from '../storage/data-folder'
import { causeOf } from '../system-error'
import { findElectron } from './find-electron'
import { EXIT_BAD_INPUT, InputError, print } from './output'

export interface OpenOptions {
  readonly browser?: boolean
  readonly open: boolean
  readonly dataDir?: string
}

/** Opens Electron where a checkout has its binary, and the browser shell everywhere else. */
export async function openApp({ browser, open, dataDir }: OpenOptions): Promise<void> {
  const folder = dataFolder(dataDir)
  const electron = open && !browser ? findElectron(PACKAGE_FOLDER) : undefined
  if (electron) {
    const failure = await runElectron(electron, folder)
    if (failure === undefined) return
    print(`Electron could not start (${failure}), so Turnstone opens in your browser.\n`)
  }

  const shell = await startBrowserShell(folder, { opensWindow: open })
  if (shell.ok) print(`Turnstone is at ${shell.value}\n`)
  else if (shell.error.shown) print(`${shell.error.message}\n`)
  else throw new InputError(shell.error.message)
}

/** An Electron that fails this soon never showed a window: it lacks a display, a library or a sandbox. */
const START_UP_MS = 5000

/** Runs Electron until it is closed. Gives the reason if it failed to start. */
async function runElectron(binary: string, folder: string): Promise<string | undefined> {
  const started = Date.now()
  // Terminals inside Electron apps may set this, and it would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const child = spawn(binary, [PACKAGE_FOLDER, `--data-dir=${folder}`], { stdio: 'inherit', env })
  try {
    await once(child, 'exit')
  } catch (error) {
    return causeOf(error)
  }
  if (child.exitCode !== 0 && Date.now() - started < START_UP_MS) {
    return child.signalCode ?? `exit status ${String(child.exitCode)}`
  }
  process.exitCode = child.exitCode ?? EXIT_BAD_INPUT
  return undefined
}
