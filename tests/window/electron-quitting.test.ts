import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { stopAllSaving } from '../support/failing-disk'
import { inProfile, runFiles } from '../support/folders'
import { callWindow, GAME_TITLE } from './electron'
import { move, startSeed, turn } from './escape'
import { button, ELECTRON_ONLY, expect, openSettings, test } from './fixture'

const QUESTION = /^Some work is not saved$/

test.describe('quitting', ELECTRON_ONLY, () => {
  async function withUnsavedTurn(launch, dataFolder) {
    const app = await launch()
    await startSeed(app.page, 'moss')
    await expect
      .poll(() => existsSync(inProfile(dataFolder, 'runs')) && runFiles(dataFolder))
      .toHaveLength(1)
    const mend = stopAllSaving(dataFolder)
    await move(app.page, 'ArrowRight')
    return { ...app, mend }
  }

  test('by the game window closes the settings, and gives up the folder', async ({
    launch,
    desktop,
    dataFolder,
  }) => {
    const { page, exited } = await launch()
    await openSettings(page)
    await desktop.expectActive(/^Turnstone settings$/)
    await callWindow(page, 'focus')
    await desktop.expectActive(GAME_TITLE)
    await desktop.press('alt+F4')
    expect(await exited).toBe(0)
    expect(readdirSync(join(dataFolder, 'saves', 'locks'))).toEqual([])
  })

  test('asks before work is lost, stays open by default, and saves once it can', async ({
    launch,
    desktop,
    dataFolder,
  }) => {
    const { page, exited, mend } = await withUnsavedTurn(launch, dataFolder)
    for (const [quit, answer] of [
      ['alt+F4', 'Return'],
      ['ctrl+q', 'Escape'],
    ]) {
      await desktop.expectActive(GAME_TITLE)
      await desktop.press(quit)
      await desktop.expectActive(QUESTION)
      await desktop.press(answer)
    }
    await desktop.expectActive(GAME_TITLE)
    await move(page, 'ArrowRight')
    mend()
    await desktop.press('alt+F4')
    expect(await exited).toBe(0)

    const again = await launch()
    await button(again.page, 'Continue').click()
    await expect(turn(again.page)).toHaveText('2')
  })

  test('goes ahead if the player says so', async ({ launch, desktop, dataFolder }) => {
    const { exited } = await withUnsavedTurn(launch, dataFolder)
    await desktop.expectActive(GAME_TITLE)
    await desktop.press('alt+F4')
    await desktop.expectActive(QUESTION)
    await desktop.press('Tab', 'space')
    expect(await exited).toBe(1)
  })

  test('on a signal waits for no answer, and tells the terminal', async ({
    launch,
    desktop,
    dataFolder,
  }) => {
    const { main, exited } = await withUnsavedTurn(launch, dataFolder)
    let stderr = ''
    main.process().stderr.on('data', (chunk) => (stderr += chunk))
    await desktop.expectActive(GAME_TITLE)
    await desktop.press('alt+F4')
    await desktop.expectActive(QUESTION)
    main.process().kill('SIGTERM')
    expect(await exited).toBe(1)
    await expect.poll(() => stderr).toMatch(/^turnstone: .*saved/m)
  })
})
