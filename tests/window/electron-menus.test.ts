import { callWindow, clickMenu, GAME_TITLE } from './electron'
import { field, fill, startSeed } from './escape'
import { appOf, ELECTRON_ONLY, expect, openSettings, test } from './fixture'
import { editor, expectCode, openStriker, paste } from './striker'

test.describe('menus', ELECTRON_ONLY, () => {
  test('every item reaches its screen', async ({ launch }) => {
    const { page, main } = await launch()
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
  })

  test('the menu bar and its shortcuts answer real keys', async ({ launch, desktop }) => {
    const { page, exited } = await launch()
    await desktop.expectActive(GAME_TITLE)
    await desktop.press('ctrl+o')
    await expect(page.getByRole('dialog', { name: 'Open a file' })).toBeVisible()
    await desktop.openMenu(() => desktop.press('alt+h'))
    await desktop.press('End', 'Return')
    await expect(page.getByRole('dialog', { name: /^Turnstone/ })).toBeVisible()
    await desktop.press('ctrl+q')
    expect(await exited).toBe(0)
  })

  test('a right click in the editor cuts, copies and pastes', async ({ page, desktop }) => {
    async function choose(...keys) {
      await desktop.openMenu(() => desktop.rightClick(editor(page).getByText('moveUp').last()))
      await desktop.press(...keys, 'Return')
    }
    await openStriker(page)
    await paste(page, 'moveUp()')
    await desktop.expectActive(GAME_TITLE)
    await page.keyboard.press('Control+a')
    await choose('Home')
    await expect(editor(page)).not.toContainText('moveUp')

    await paste(page, '// moveUp')
    await page.keyboard.press('Control+a')
    await choose('Home', 'Down', 'Down')
    await expectCode(page, 'moveUp()')

    await paste(page, 'moveUp(2)')
    await page.keyboard.press('Control+a')
    await choose('Home', 'Down')
    await expect
      .poll(() => appOf(page).main.evaluate(({ clipboard }) => clipboard.readText()))
      .toBe('moveUp(2)')
    await expectCode(page, 'moveUp(2)')
  })
})

test.describe('the settings window', ELECTRON_ONLY, () => {
  test('opens on a real key, takes the focus, and has no menu', async ({ page, desktop }) => {
    await desktop.expectActive(GAME_TITLE)
    const settings = await openSettings(page, () => desktop.press('ctrl+comma'))
    await desktop.expectActive(/^Turnstone settings$/)
    expect(await callWindow(settings, 'isMenuBarVisible')).toBe(false)
    expect(await callWindow(page, 'isMenuBarVisible')).toBe(true)

    const closed = settings.waitForEvent('close')
    await desktop.press('alt+F4')
    await closed
    await desktop.expectActive(GAME_TITLE)
  })

  test('is told which page to show, and is not reloaded for it', async ({ page }) => {
    const ask = (id) => page.evaluate((id) => window.turnstone.openSettings(id), id)
    const settings = await openSettings(page, () => ask('escape'))
    expect(new URL(settings.url()).hash).toBe('#escape')
    await fill(settings, { Rows: 99 })
    await settings.evaluate(() => {
      window.heard = []
      addEventListener('hashchange', ({ newURL }) => window.heard.push(new URL(newURL).hash))
    })

    await ask('escape')
    await expect.poll(() => settings.evaluate(() => window.heard)).toEqual(['#escape'])
    await expect(field(settings, 'Rows')).toHaveValue('99')
    await ask('labyrinth')
    await expect
      .poll(() => settings.evaluate(() => window.heard))
      .toEqual(['#escape', '#labyrinth'])
  })

  test('is shown even if its first paint is never reported', async ({ launch }) => {
    const { page, main } = await launch()
    await main.evaluate(({ app }) => {
      app.once('browser-window-created', (_, window) => {
        const emit = window.emit.bind(window)
        window.emit = (name, ...args) => name !== 'ready-to-show' && emit(name, ...args)
      })
    })
    const settings = await openSettings(page)
    await expect.poll(() => callWindow(settings, 'isVisible')).toBe(true)
  })
})
