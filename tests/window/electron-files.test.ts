import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { fixture } from '../support/folders'
import { electronCommand, GAME_TITLE } from './electron'
import { appOf, button, ELECTRON_ONLY, expect, test } from './fixture'
import { openStriker, paste } from './striker'

const contentsOf = (path) => existsSync(path) && readFileSync(path, 'utf8')

test.describe('the save dialog', ELECTRON_ONLY, () => {
  /** The dialog starts in the player's documents, which here become a new folder. */
  async function moveDocuments(page, folder) {
    mkdirSync(folder)
    await appOf(page).main.evaluate(({ app }, folder) => app.setPath('documents', folder), folder)
    return folder
  }

  /** It offers `Player-striker-1.js` with all but the ending selected. */
  async function saveAs(desktop, name) {
    await desktop.expectActive(/^Save Player-striker-1\.js$/)
    await desktop.type(name)
    await desktop.press('alt+s')
  }

  test.beforeEach(async ({ page }) => {
    await openStriker(page)
    await paste(page, 'moveUp() // é')
  })

  test('names the file, writes it, and comes back to its folder', async ({
    page,
    desktop,
    dataFolder,
  }) => {
    const folder = await moveDocuments(page, join(dataFolder, 'homework'))
    await button(page, 'Save…').click()
    await saveAs(desktop, 'mine')
    await expect.poll(() => contentsOf(join(folder, 'mine.js'))).toBe('moveUp() // é')

    await moveDocuments(page, join(dataFolder, 'elsewhere'))
    await desktop.expectActive(GAME_TITLE)
    await button(page, 'Save…').click()
    await desktop.expectActive(/^Save/)
    await desktop.press('Escape')
    await desktop.expectActive(GAME_TITLE)

    await button(page, 'Save…').click()
    await saveAs(desktop, 'again')
    await expect.poll(() => readdirSync(folder)).toEqual(['again.js', 'mine.js'])
  })

  test('says when the write fails, and offers another place', async ({
    page,
    desktop,
    dataFolder,
  }) => {
    const stick = await moveDocuments(page, join(dataFolder, 'stick'))
    // The stick is pulled out just as the dialog closes.
    await appOf(page).main.evaluate(({ dialog }, stick) => {
      const { showSaveDialog } = dialog
      dialog.showSaveDialog = (...args) => {
        dialog.showSaveDialog = showSaveDialog
        return showSaveDialog(...args).finally(() =>
          process.getBuiltinModule('node:fs').rmdirSync(stick),
        )
      }
    }, stick)
    await button(page, 'Save…').click()
    await saveAs(desktop, 'Player-striker-1')
    await desktop.expectActive(/^The file was not saved$/)

    const home = await moveDocuments(page, join(dataFolder, 'home'))
    await desktop.press('Return')
    await saveAs(desktop, 'mine')
    await expect.poll(() => contentsOf(join(home, 'mine.js'))).toBe('moveUp() // é')
  })
})

test.describe('a double click', ELECTRON_ONLY, () => {
  function copy(from, folder, name) {
    cpSync(from, join(folder, name))
    return join(folder, name)
  }
  const replay = (folder, golden) =>
    copy(fixture('golden', `${golden}.jsonl`), folder, `my ${golden}.turnstone`)
  const about = (page) => page.getByRole('complementary', { name: 'About this game' })
  const openAsOnMac = (main, path) =>
    main.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), path)

  test('opens a replay, at launch and in an app that is open', async ({
    launch,
    dataFolder,
    startProgram,
  }) => {
    const { page, main } = await launch(dataFolder, { args: [replay(dataFolder, 'escape-won')] })
    await expect(about(page)).toContainText('Won')

    const address = pathToFileURL(replay(dataFolder, 'escape-lost')).href
    expect((await startProgram(...electronCommand(dataFolder, address)).ended).status).toBe(0)
    await expect(about(page)).toContainText('Lost')

    await openAsOnMac(main, replay(dataFolder, 'escape-won'))
    await expect(about(page)).toContainText('Won')
  })

  test('offers to import a profile', async ({ launch, dataFolder }) => {
    const profile = copy(fixture('format-1.turnstone-profile'), dataFolder, 'Ana.turnstone-profile')
    const { page } = await launch(dataFolder, { args: [profile] })
    await expect(button(page, 'Import Ana.turnstone-profile')).toBeVisible()
  })

  test('offers all the profiles that are opened together', async ({ launch, dataFolder }) => {
    const args = ['a', 'b'].map((name) =>
      copy(fixture('format-1.turnstone-profile'), dataFolder, `${name}.turnstone-profile`),
    )
    const { page } = await launch(dataFolder, { args })
    await expect(button(page, 'Import 2 profiles')).toBeVisible()
  })

  test('says so when the file has gone', async ({ launch, dataFolder, desktop }) => {
    const { main } = await launch()
    await desktop.expectActive(GAME_TITLE)
    await openAsOnMac(main, join(dataFolder, 'gone.turnstone'))
    await desktop.expectActive(/^The file was not opened$/)
  })
})
