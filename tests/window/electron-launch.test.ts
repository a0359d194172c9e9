import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BIN, startShell } from '../support/command'
import { SCREEN } from '../support/display'
import { ROOT } from '../support/folders'
import { callWindow, electronCommand, GAME_TITLE } from './electron'
import { move, startSeed } from './escape'
import { ELECTRON_ONLY, expect, test } from './fixture'

test.describe('a launch', ELECTRON_ONLY, () => {
  test('by `npm start` opens Electron, and Ctrl+C ends both', async ({
    startProgram,
    desktop,
    dataFolder,
  }) => {
    const start = startProgram(process.execPath, [
      join(ROOT, 'scripts/start.js'),
      '--data-dir',
      dataFolder,
    ])
    await desktop.expectActive(GAME_TITLE)
    start.child.kill('SIGINT')
    expect(await start.ended).toMatchObject({ status: 0, stdout: '' })
    expect(readdirSync(join(dataFolder, 'saves', 'locks'))).toEqual([])
  })

  test('keeps Chromium’s files out of the data folder', async ({
    launch,
    dataFolder,
    localFolder,
  }) => {
    await (await launch()).quit()
    expect(readdirSync(dataFolder)).toEqual(['saves'])
    expect(readdirSync(join(localFolder, 'chromium'))).toHaveLength(1)
  })

  test('on a data folder that cannot be made plays, and leaves nothing new each time', async ({
    launch,
    dataFolder,
  }) => {
    writeFileSync(join(dataFolder, 'file'), '')
    const folder = join(dataFolder, 'file', 'data')
    const userData = ({ main }) => main.evaluate(({ app }) => app.getPath('userData'))

    const first = await launch(folder)
    await expect(first.page.getByRole('alert')).toContainText(`cannot save to ${folder}`)
    await startSeed(first.page, 'moss')
    await move(first.page, 'ArrowRight')
    const before = await userData(first)
    await first.kill()
    expect(await userData(await launch(folder))).toBe(before)
  })

  test('goes on when Electron’s own lock is refused, and nobody has the saves', async ({
    launch,
    localFolder,
  }) => {
    writeFileSync(join(localFolder, 'chromium'), '')
    const { page, main } = await launch()
    expect(await main.evaluate(({ app }) => app.hasSingleInstanceLock())).toBe(false)
    await startSeed(page, 'moss')
    await move(page, 'ArrowRight')
  })

  test('says why it cannot share a folder with a frozen host', async ({
    startProgram,
    desktop,
    dataFolder,
  }) => {
    const frozen = await startShell(dataFolder)
    try {
      frozen.child.kill('SIGSTOP')
      const second = startProgram(...electronCommand(dataFolder))
      await desktop.expectActive(/^Turnstone cannot start$/)
      await desktop.press('Return')
      expect((await second.ended).status).toBe(2)
    } finally {
      await frozen.kill()
    }
  })
})

test.describe('a second launch', ELECTRON_ONLY, () => {
  test('of Electron brings up a minimised window', async ({ page, dataFolder, startProgram }) => {
    await expect.poll(() => callWindow(page, 'isVisible')).toBe(true)
    await callWindow(page, 'minimize')
    await expect.poll(() => callWindow(page, 'isMinimized')).toBe(true)
    expect((await startProgram(...electronCommand(dataFolder)).ended).status).toBe(0)
    await expect.poll(() => callWindow(page, 'isMinimized')).toBe(false)
    await expect.poll(() => callWindow(page, 'isFocused')).toBe(true)
    expect(page.context().pages()).toHaveLength(1)
  })

  test('of the browser shell brings up a hidden window', async ({
    page,
    dataFolder,
    startProgram,
  }) => {
    await expect.poll(() => callWindow(page, 'isVisible')).toBe(true)
    await callWindow(page, 'hide')
    const second = startProgram(process.execPath, [BIN, '--browser', '--data-dir', dataFolder])
    expect((await second.ended).status).toBe(0)
    await expect.poll(() => callWindow(page, 'isVisible')).toBe(true)
  })
})

test.describe('the window’s place', ELECTRON_ONLY, () => {
  test.skip(process.platform !== 'linux', 'Only there is the size of the screen known.')

  /** This is the file that the first release wrote. */
  function leaveWindow(dataFolder, placement) {
    mkdirSync(join(dataFolder, 'saves'))
    writeFileSync(
      join(dataFolder, 'saves', 'window.json'),
      JSON.stringify({ format: 1, ...placement }),
    )
  }
  async function boundsOf(page) {
    await expect.poll(() => callWindow(page, 'isFocused')).toBe(true)
    return callWindow(page, 'getBounds')
  }

  test('is kept from one launch to the next', async ({ launch }) => {
    const bounds = { x: 300, y: 100, width: 1000, height: 700 }
    const first = await launch()
    await boundsOf(first.page)
    await callWindow(first.page, 'setBounds', bounds)
    await expect.poll(() => boundsOf(first.page)).toEqual(bounds)
    await first.quit()
    const { page } = await launch()
    await expect.poll(() => boundsOf(page)).toEqual(bounds)
  })

  test('is brought within the screen', async ({ launch, dataFolder }) => {
    leaveWindow(dataFolder, { bounds: { x: 2400, y: 1300, width: 1000, height: 700 } })
    const { page } = await launch()
    const { x, y, width, height } = await boundsOf(page)
    expect([width, height]).toEqual([1000, 700])
    // The window manager adds its frame.
    expect(Math.abs(x + width - SCREEN.width)).toBeLessThan(30)
    expect(Math.abs(y + height - SCREEN.height)).toBeLessThan(30)
  })

  test('stays maximised', async ({ launch, dataFolder }) => {
    leaveWindow(dataFolder, { maximised: true })
    const { page } = await launch()
    await expect.poll(() => callWindow(page, 'isMaximized')).toBe(true)
  })
})
