import { once } from 'node:events'
import { startShell } from '../tests/support/command'
import { test as base } from '../tests/window/fixture'

/** `app` is the browser shell, with ways to ask the host and the page what they use. */
export const test = base.extend({
  async app({ browser, dataFolder }, use) {
    const probe = new URL('host-probe.js', import.meta.url).href
    const shell = await startShell(dataFolder, {
      nodeFlags: ['--expose-gc', '--import', probe],
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    })
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } })
    await page.goto(shell.url)
    await use({
      page,
      devtools: await page.context().newCDPSession(page),
      async askHost({ collectGarbage = false } = {}) {
        shell.child.send(collectGarbage)
        return (await once(shell.child, 'message'))[0]
      },
    })
    await page.close()
    await shell.kill()
  },
})
