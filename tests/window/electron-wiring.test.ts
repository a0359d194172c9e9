import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { CHANNELS } from '../../src/shared/bridge'
import { launchDouble } from '../electron-double/driver'
import { startShell, turnstone } from '../support/command'
import { fixture } from '../support/folders'
import { move, startSeed, turn } from './escape'
import { expect, openSettings, test } from './fixture'

const menuItems = (main) =>
  main.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap((item) => item.submenu?.items ?? item)
      .map(({ label, role, accelerator }) => ({ label, role, accelerator })),
  )

const clickMenu = (main, label) =>
  main.evaluate(({ Menu }, label) => {
    const items = Menu.getApplicationMenu().items.flatMap((item) => item.submenu?.items ?? [])
    items.find((item) => item.label === label).click()
  }, label)

const gameWindow = (main, field) =>
  main.evaluate(({ BrowserWindow }, field) => BrowserWindow.fromId(1)[field], field)

test('the menus reach the settings window and every command', async ({ launch }) => {
  const { page, main } = await launch()
  expect(await menuItems(main)).toEqual(
    expect.arrayContaining([
      { label: 'Settings…', accelerator: 'CmdOrCtrl+,' },
      { role: 'editMenu' },
      { role: 'quit' },
    ]),
  )
  await startSeed(page, 'moss')
  const dialogs = {
    'About Turnstone': /^Turnstone/,
    'How to Play': 'How to play Escape',
    'New Game…': 'New game',
    'Open a File…': 'Open a file',
  }
  for (const [label, name] of Object.entries(dialogs)) {
    await clickMenu(main, label)
    await expect(page.getByRole('dialog', { name })).toBeVisible()
  }
  for (const name of ['History', 'Players']) {
    await clickMenu(main, name)
    await expect(page.getByRole('heading', { name })).toBeVisible()
  }
  await clickMenu(main, 'All Games')
  await expect(page.getByRole('article', { name: 'Escape' })).toBeVisible()

  await openSettings(page, () => clickMenu(main, 'Settings…'))
  const hasMenu = await main.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(2).hasMenu)
  expect(hasMenu).toBe(process.platform === 'darwin')
})

test('closing the game window closes the settings and ends the app', async ({ launch }) => {
  test.skip(process.platform === 'darwin', 'A Mac app outlives its windows.')
  const { page, main } = await launch()
  await openSettings(page)
  void main.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).close())
  expect(await main.exited).toBe(0)
})

test('pages are sandboxed, go nowhere, and are granted nothing', async ({ launch }) => {
  const { page, main } = await launch()
  expect((await gameWindow(main, 'options')).webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  })
  expect(await page.evaluate(() => Object.keys(window.turnstone).sort())).toEqual([
    'call',
    'listen',
    'openSettings',
  ])

  const guards = await main.evaluate(async ({ BrowserWindow, double }) => {
    const { webContents } = BrowserWindow.fromId(1)
    const { session } = double.state
    const navigation = double.cancellableEvent({ url: 'https://elsewhere.example/' })
    webContents.emit('will-navigate', navigation)
    return {
      navigates: !navigation.defaultPrevented,
      newWindow: webContents.windowOpenHandler({}).action,
      granted: await new Promise((answer) => session.request(webContents, 'media', answer)),
      allowed: session.check(webContents, 'media'),
      spellChecker: session.spellChecker,
    }
  })
  expect(guards).toEqual({
    navigates: false,
    newWindow: 'deny',
    granted: false,
    allowed: false,
    spellChecker: false,
  })
})

test('only the app’s own top frames may call', async ({ launch }) => {
  const { main } = await launch()
  const accepted = async (senderFrame) => {
    const message = { kind: 'invoke', channel: CHANNELS.call, args: ['session', {}], senderFrame }
    return (await main.evaluate(({ double }, message) => double.fromPage(message), message)).ok
  }
  expect(await accepted({ url: 'app://turnstone/index.html', parent: null })).toBe(true)
  expect(await accepted({ url: 'app://turnstone/index.html', parent: {} })).toBe(false)
  expect(await accepted({ url: 'app://other/index.html', parent: null })).toBe(false)
  expect(await accepted({ url: 'other://turnstone/', parent: null })).toBe(false)
  expect(await accepted(null)).toBe(false)
})

test('the scheme serves the renderer’s folder and no more', async ({ launch }) => {
  const { main } = await launch()
  const status = async (url) =>
    (await main.evaluate(({ double }, url) => double.fetch(url), url)).status
  expect(await status('app://turnstone/settings.html')).toBe(200)
  expect(await status('app://turnstone/..%2Fmain%2Findex.js')).toBe(404)
  expect(await status('app://other/index.html')).toBe(404)
})

test('a crashed page is reloaded, and the game goes on', async ({ launch }) => {
  const { page, main } = await launch()
  await startSeed(page, 'moss')
  await move(page, 'ArrowRight')
  const reloaded = page.waitForEvent('load')
  await main.evaluate(({ BrowserWindow }) => {
    BrowserWindow.fromId(1).webContents.emit('render-process-gone', {}, { reason: 'crashed' })
  })
  await reloaded
  await expect(turn(page)).toHaveText('1')
})

for (const [where, x, restored] of [
  ['on the display', 300, true],
  ['on a display that has gone', 4000, false],
]) {
  test(`bounds ${where} are ${restored ? '' : 'not '}restored`, async ({ launch }) => {
    const bounds = { x, y: 100, width: 1000, height: 700 }
    const first = await launch()
    const usual = await gameWindow(first.main, 'bounds')
    await first.main.evaluate(
      ({ BrowserWindow }, bounds) => BrowserWindow.fromId(1).setBounds(bounds),
      bounds,
    )
    await first.quit()
    expect(await gameWindow((await launch()).main, 'bounds')).toEqual(restored ? bounds : usual)
  })
}

test('a second launch, of either shell, brings up the first one’s window', async ({
  launch,
  dataFolder,
}) => {
  const { page, main } = await launch()
  await main.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).minimize())
  expect(await launchDouble(page.context(), dataFolder, { firstInstance: main }).exited).toBe(0)
  await expect.poll(() => gameWindow(main, 'focusCount')).toBe(1)
  expect(await main.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).isMinimized())).toBe(
    false,
  )

  expect(turnstone(['--browser', '--data-dir', dataFolder]).status).toBe(0)
  expect(await gameWindow(main, 'focusCount')).toBe(2)
  expect(page.context().pages()).toHaveLength(1)
})

test('Electron says why it cannot share a folder with a frozen host', async ({
  context,
  dataFolder,
}) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that freezes a process.')
  const shell = await startShell(dataFolder)
  shell.child.kill('SIGSTOP')
  const main = launchDouble(context, dataFolder)
  const status = await main.exited
  await shell.kill()
  expect([status, ...main.errorBoxes]).toEqual([
    2,
    expect.stringContaining('which does not answer'),
  ])
})

test('a data folder that cannot be made opens unsaved', async ({ launch, dataFolder }) => {
  writeFileSync(join(dataFolder, 'file'), '')
  const { page } = await launch(join(dataFolder, 'file', 'data'))
  await expect(page.getByRole('alert')).toContainText('You can play, but nothing is saved.')
  await startSeed(page, 'moss')
  await move(page, 'ArrowRight')
})

test('a double-clicked replay opens, at launch, in a running app and on macOS', async ({
  context,
  dataFolder,
}) => {
  const replay = (golden) => {
    const path = join(dataFolder, `my ${golden}.turnstone`)
    cpSync(fixture('golden', `${golden}.jsonl`), path)
    return path
  }
  const opened = context.waitForEvent('page')
  const main = launchDouble(context, dataFolder, { args: [replay('escape-won')] })
  const about = (await opened).getByRole('complementary', { name: 'About this game' })
  await expect(about).toContainText('Won')

  const args = [pathToFileURL(replay('escape-lost')).href]
  await launchDouble(context, dataFolder, { firstInstance: main, args }).exited
  await expect(about).toContainText('Lost')

  const openFile = (path) =>
    main.evaluate(
      ({ app, double }, path) => app.emit('open-file', double.cancellableEvent(), path),
      path,
    )
  await openFile(replay('escape-won'))
  await expect(about).toContainText('Won')
  await openFile(join(dataFolder, 'gone.turnstone'))
  await expect.poll(() => main.errorBoxes).toEqual([expect.stringContaining('no such file')])
  main.process().kill()
  await main.exited
})
