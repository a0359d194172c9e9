import { _electron, chromium } from '@playwright/test'
import { once } from 'node:events'
import { join } from 'node:path'
import { WINDOWS } from '../../src/shared/windows'
import { launchOptions } from '../support/chromium'
import { env, startShell } from '../support/command'
import { startDisplay } from '../support/display'
import { IS_ROOT } from '../support/electron'
import { ROOT } from '../support/folders'
import { killIfAlive } from '../support/programs'
import { startSite } from '../support/web-site'

/** Playwright takes neither reduced motion nor a size when it launches Electron, so each page is told. */
async function imitateDesktop(page, media) {
  await page.emulateMedia(media)
  // The display on Linux is large enough. Another system's screen may have made the window smaller.
  if (process.platform === 'linux') return
  await page.waitForURL(/\.html/)
  await page.setViewportSize(
    usualSize(page.url().includes(WINDOWS.settings.page) ? 'settings' : 'game'),
  )
}

const usualSize = (name) => ({ width: WINDOWS[name].width, height: WINDOWS[name].height })

/**
 * Each starts what one worker needs for a shell. Its `open` then opens the app on a data folder,
 * and gives the game window and two ways to end the app. `watch` is shown each new context, and
 * `media` is what the system seems to wish for, such as reduced motion.
 */
export const SHELLS = {
  async browser() {
    const browser = await chromium.launch(launchOptions)
    return {
      stop: () => browser.close(),
      async open(dataFolder, { watch, media }) {
        const shell = await startShell(dataFolder)
        const context = await browser.newContext({ viewport: usualSize('game'), ...media })
        watch(context)
        const page = await context.newPage()
        await page.goto(shell.url)
        return {
          page,
          origin: new URL(shell.url).origin,
          quit: shell.stop,
          kill: shell.kill,
          dispose: () => shell.kill().then(() => context.close()),
        }
      },
    }
  },

  /** The data folder holds the browser's profile, so a second launch finds the first one's saves. */
  async web() {
    const site = await startSite()
    return {
      site,
      stop: site.stop,
      async open(dataFolder, { watch, media, prepare }) {
        const context = await chromium.launchPersistentContext(join(dataFolder, 'browser'), {
          ...launchOptions,
          viewport: usualSize('game'),
          ...media,
          timeout: 0,
        })
        const session = await context.browser().newBrowserCDPSession()
        const { processInfo } = await session.send('SystemInfo.getProcessInfo')
        const { id } = processInfo.find(({ type }) => type === 'browser')
        const closed = new Promise((resolve) => context.once('close', resolve))
        const kill = () => (killIfAlive(process.platform === 'win32' ? id : -id), closed)

        watch(context)
        const [page] = context.pages()
        await prepare?.(page, new URL(site.url).origin)
        await page.goto(site.url)
        return {
          page,
          origin: site.url.slice(0, -1),
          isWeb: true,
          quit: () => context.close(),
          kill,
          dispose: kill,
        }
      },
    }
  },

  async electron() {
    const display = await startDisplay()
    return {
      display,
      stop: display.stop,
      async open(dataFolder, { watch, media, args = [] }) {
        const main = await _electron.launch({
          args: [ROOT, `--data-dir=${dataFolder}`, '--disable-gpu', ...args],
          env: { ...env(), ...display.env },
          chromiumSandbox: !IS_ROOT,
          colorScheme: media.colorScheme,
          timeout: 0,
        })
        watch(main.context())
        const child = main.process()
        const exited = once(child, 'exit').then(([status]) => status)
        // On Windows the child is a shell, so the app's own id is needed. Elsewhere the child leads
        // a group, and Chromium's other processes would go on writing if they were left alive.
        const target =
          process.platform === 'win32' ? await main.evaluate(() => process.pid) : -child.pid
        const kill = () => (killIfAlive(target), exited)

        const page = await main.firstWindow({ timeout: 0 })
        await imitateDesktop(page, media)
        // A window may be closed before it has been told.
        main.on('window', (other) => imitateDesktop(other, media).catch(() => undefined))
        return {
          page,
          origin: 'app://turnstone',
          main,
          exited,
          quit: () => main.close(),
          kill,
          dispose: kill,
        }
      },
    }
  },
}
