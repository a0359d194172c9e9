import { startElectronShell } from './electron/app'
import { ownArguments, readLaunch } from './electron/arguments'

const launch = readLaunch(ownArguments())
if (launch.kind === 'window') {
  startElectronShell(launch)
} else {
  // Electron waits for this module before it looks for a display, so a command needs none.
  const { runCommandAndExit } = await import('./cli/run-command')
  await runCommandAndExit(launch.args)
}
