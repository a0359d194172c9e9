import { _electron } from '@playwright/test'
import { once } from 'node:events'
import { launchDouble } from '../electron-double/driver'
import { startShell } from '../support/command'
import { ROOT } from '../support/folders'

/** Each opens the app on a data folder, and gives its game window and two ways to end it. */
export const SHELLS = {
  async browser(dataFolder, newContext) {
    const shell = await startShell(dataFolder)
    const page = await (await newContext()).newPage()
    await page.goto(shell.url)
    return { page, origin: new URL(shell.url).origin, quit: shell.stop, kill: shell.kill }
  },

  async double(dataFolder, newContext) {
    const context = await newContext()
    const opened = context.waitForEvent('page')
    const main = launchDouble(context, dataFolder)
    return {
      page: await opened,
      origin: 'https://turnstone.app.invalid',
      main,
      quit: () => (void main.evaluate(({ app }) => app.quit()), main.exited),
      kill: () => (main.process().kill('SIGKILL'), main.exited),
    }
  },

  async electron(dataFolder, _, watch) {
    const main = await _electron.launch({ args: [ROOT, `--data-dir=${dataFolder}`] })
    watch(main.context())
    const child = main.process()
    const exited = once(child, 'exit')
    // On Windows the child is a shell, so the app's own id is needed.
    const pid = await main.evaluate(() => process.pid)
    return {
      page: await main.firstWindow(),
      origin: 'app://turnstone',
      main,
      quit: () => main.close(),
      kill() {
        if (child.exitCode === null && child.signalCode === null) process.kill(pid, 'SIGKILL')
        return exited
      },
    }
  },
}
