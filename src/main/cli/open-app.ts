import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { startBrowserShell } from '../browser'
import { PACKAGE_FOLDER } from '../built-files'
import { rootSwitches } from '../chromium-switches'
import { onStopSignal } from '../stop-signals'
import { dataFolder } from '../storage/data-folder'
import { causeOf } from '../../base/system-error'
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

/**
 * Runs Electron until it is closed. Gives the reason if it failed before it was ready, as it does
 * without a display, a library or a sandbox.
 */
async function runElectron(binary: string, folder: string): Promise<string | undefined> {
  const child = spawn(binary, [PACKAGE_FOLDER, `--data-dir=${folder}`, ...rootSwitches()], {
    // Chromium has a use of its own for the fourth descriptor.
    stdio: ['inherit', 'inherit', 'inherit', 'ignore', 'ipc'],
    // Terminals inside Electron apps may set this, and it would turn Electron into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
  const heard = new Set<'ready' | 'stop'>()
  child.once('message', () => heard.add('ready'))
  // The app saves before it ends, and the terminal should wait for that.
  const stopListening = onStopSignal((signal) => {
    heard.add('stop')
    // Windows gives Ctrl+C to both processes, and there `kill` would end the app on the spot.
    if (process.platform !== 'win32') child.kill(signal)
  })
  try {
    await once(child, 'exit')
  } catch (error) {
    return causeOf(error)
  } finally {
    stopListening()
  }
  if (child.exitCode !== 0 && heard.size === 0) {
    return child.signalCode ?? `exit status ${String(child.exitCode)}`
  }
  process.exitCode = child.exitCode ?? EXIT_BAD_INPUT
  return undefined
}
