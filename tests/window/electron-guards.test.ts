import { join } from 'node:path'
import { ROOT } from '../support/folders'
import { move, startSeed } from './escape'
import { ELECTRON_ONLY, expect, test } from './fixture'

test.describe('Electron’s guards', ELECTRON_ONLY, () => {
  test('a page has the bridge and no Node, opens nothing, and is granted nothing', async ({
    launch,
  }) => {
    const { page, main } = await launch()
    const inPage = await page.evaluate(async () => ({
      bridge: Object.keys(window.turnstone).sort(),
      node: [typeof require, typeof process],
      opened: window.open('settings.html'),
      notifications: await Notification.requestPermission(),
    }))
    expect(inPage).toEqual({
      bridge: ['call', 'listen', 'openSettings', 'saveFile'],
      node: ['undefined', 'undefined'],
      opened: null,
      notifications: 'denied',
    })
    const inMain = await main.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      return {
        ...webContents.getLastWebPreferences(),
        spellChecker: webContents.session.isSpellCheckerEnabled(),
      }
    })
    expect(inMain).toMatchObject({ sandbox: true, contextIsolation: true, spellChecker: false })
  })

  test('a page cannot navigate', async ({ launch }) => {
    const { main } = await launch()
    const prevented = await main.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      void webContents.executeJavaScript("location.href = 'settings.html'")
      return new Promise((resolve) =>
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
      )
    })
    expect(prevented).toBe(true)
  })

  test('only the app’s own pages may call', async ({ launch }) => {
    const { main } = await launch()
    const callFrom = (url) =>
      main.evaluate(
        async ({ BrowserWindow }, [url, preload]) => {
          const window = new BrowserWindow({ show: false, webPreferences: { preload } })
          await window.loadURL(url)
          return window.webContents.executeJavaScript("turnstone.call('session', {})")
        },
        [url, join(ROOT, 'out/preload/index.cjs')],
      )
    expect(await callFrom('app://turnstone/licences.txt')).toMatchObject({ ok: true })
    expect(await callFrom('data:text/html,stranger')).toMatchObject({
      error: { code: 'bad-request' },
    })
  })

  test('the scheme serves the renderer’s folder and no more', async ({ launch }) => {
    const { main } = await launch()
    const status = (url) =>
      main.evaluate(async ({ net }, url) => (await net.fetch(url)).status, url)
    expect(await status('app://turnstone/settings.html')).toBe(200)
    expect(await status('app://turnstone/..%2Fmain%2Findex.js')).toBe(404)
    expect(await status('app://other/index.html')).toBe(404)
  })

  test('a crashed page is reloaded, and the game goes on', async ({ launch }) => {
    const { page, main } = await launch()
    await startSeed(page, 'moss')
    await move(page, 'ArrowRight')
    // Playwright gives up a page that has crashed, so the new one is read from the main process.
    const contents = await main.evaluateHandle(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
      process.kill(webContents.getOSProcessId(), 'SIGKILL')
      await reloaded
      return webContents
    })
    const readTurn = "document.querySelector('[data-testid=turn]')?.textContent"
    await expect
      .poll(() => contents.evaluate((each, script) => each.executeJavaScript(script), readTurn))
      .toBe('1')
  })
})
