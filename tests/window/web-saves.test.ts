import { randomBytes } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { solution } from '../support/striker'
import { expectAt, expectSize, FOUR_RIGHT_FOUR_DOWN, move, startSeed, turn } from './escape'
import { download, drop } from './files'
import { button, expect, openSecondPage, test, WEB_ONLY } from './fixture'
import { clickAll, expectCode, file, openStriker, paste, step } from './striker'

const mayBeCleared = (page) => page.getByRole('complementary', { name: 'Your saves' })
const otherTab = (page) => page.getByRole('dialog', { name: 'Turnstone is open in another tab' })

async function tellBrowser(page, command, options) {
  const session = await page.context().newCDPSession(page)
  await session.send(command, { origin: new URL(page.url()).origin, ...options })
}

/** Imports a profile beside the one that is there, and plays as it. */
async function playAsImported(page, profile) {
  await drop(page, profile)
  await button(page, `Import ${profile.name}`).click()
  await button(page, 'Keep both').or(button(page, 'Done')).first().waitFor()
  if (await button(page, 'Keep both').isVisible()) await button(page, 'Keep both').click()
  await button(page, 'Done').click()
  if (await page.getByTestId('player').isVisible()) await page.getByTestId('player').click()
  await button(page, /^Player( \d)*$/)
    .last()
    .click()
}

/** One click must give a file from which the game can go on. */
async function expectExportToHold(page, launchAnother, turns) {
  const profile = await download(page, button(page.getByLabel('Notice'), 'Export profile'))
  const another = (await launchAnother()).page
  await playAsImported(another, profile)
  await button(another, 'Continue').click()
  await expect(turn(another)).toHaveText(String(turns))
}

/** Runs in the page. No write can end until `release` is called. */
async function holdDatabase() {
  const opening = indexedDB.open('turnstone')
  await new Promise((resolve) => (opening.onsuccess = resolve))
  const store = opening.result.transaction('parts', 'readwrite').objectStore('parts')
  let isHeld = true
  window.release = () => (isHeld = false)
  const keepBusy = () => isHeld && (store.count().onsuccess = keepBusy)
  keepBusy()
}

test.describe('the web build’s saves', WEB_ONLY, () => {
  test('take a turn before it is shown', async ({ page }) => {
    await startSeed(page, 'moss')
    await page.evaluate(holdDatabase)
    await page.keyboard.press('ArrowRight')
    // The host answers this after the move, unless the move is waiting.
    await page.evaluate(() => window.turnstone.call('session', {}))
    expect(await turn(page).textContent()).toBe('0')
    await page.evaluate(() => window.release())
    await expect(turn(page)).toHaveText('1')
  })

  test('are said to be at risk until the browser promises to keep them', async ({ page }) => {
    await expect(mayBeCleared(page)).toContainText('This browser may clear your work')
    expect((await download(page, 'Export profile')).name).toBe('Player.turnstone-profile')
    await tellBrowser(page, 'Browser.grantPermissions', { permissions: ['durableStorage'] })
    await page.reload()
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    await expect(button(page, 'Start coding')).toBeVisible()
    await expect(mayBeCleared(page)).toBeHidden()
  })

  test('say when they are full, catch up once there is room, and are read with none', async ({
    launch,
    dataFolder,
  }) => {
    let limitTo
    async function launchWithRoom(bytes) {
      async function prepare(page, origin) {
        const session = await page.context().newCDPSession(page)
        limitTo = (quotaSize) =>
          session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize })
        await limitTo(bytes)
        // The app's own files would take all the room.
        await page.addInitScript(() => delete Navigator.prototype.serviceWorker)
      }
      return launch(dataFolder, { prepare })
    }
    const first = await launchWithRoom(100_000)
    await startSeed(first.page, 'moss')
    await move(first.page, 'ArrowRight')
    await button(first.page, 'Games').click()
    await openStriker(first.page)
    await paste(first.page, `// ${randomBytes(45_000).toString('hex')}`)
    await expect(first.page.getByRole('alert').first()).toContainText('its storage is full')
    await expect(first.page.getByTestId('saving')).not.toHaveText('Saved')
    await limitTo(undefined)
    await expect(first.page.getByTestId('saving')).toHaveText('Saved')
    await first.quit()

    const { page } = await launchWithRoom(1)
    await expect(page.getByRole('alert')).toContainText('its storage is full')
    await button(page, 'Continue').click()
    await move(page, 'ArrowRight')
    await expectExportToHold(page, () => launch(join(dataFolder, 'another')), 2)
  })

  test('say when the browser allows none, and the game can still be played and exported', async ({
    launch,
    dataFolder,
  }) => {
    const profile = join(dataFolder, 'browser', 'Default')
    mkdirSync(profile, { recursive: true })
    const blocked = { profile: { default_content_setting_values: { cookies: 2 } } }
    writeFileSync(join(profile, 'Preferences'), JSON.stringify(blocked))
    const { page } = await launch()
    await expect(page.getByRole('alert')).toContainText('its storage is turned off')
    await startSeed(page, 'moss')
    await move(page, 'ArrowRight', 'ArrowDown')
    await expectExportToHold(page, () => launch(join(dataFolder, 'another')), 2)
  })

  test('say when they have been cleared during a game', async ({ page, launch, dataFolder }) => {
    await startSeed(page, 'moss')
    await move(page, 'ArrowRight')
    await tellBrowser(page, 'Storage.clearDataForOrigin', { storageTypes: 'indexeddb' })
    await move(page, 'ArrowRight')
    await expect(page.getByRole('alert')).toContainText('the site’s data has been cleared')
    await expectExportToHold(page, () => launch(join(dataFolder, 'another')), 2)
  })

  test('go to the newest tab, and an older one cannot write over them', async ({ page }) => {
    await startSeed(page, 'moss')
    await move(page, 'ArrowRight')
    const second = await openSecondPage(page)
    await move(second, 'ArrowRight', 'ArrowRight')
    await expect(otherTab(page)).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(otherTab(page)).toBeVisible()

    // A tab that was frozen may make a move before it hears of the other.
    const late = await page.evaluate(async () => {
      const { call } = window.turnstone
      const where = { profile: (await call('session', {})).value.profile, game: 'escape' }
      const { id, steps } = (await call('currentRun', where)).value
      return call('act', { ...where, run: id, seen: steps, action: 'south' })
    })
    expect(late.value.turns).toBe(2)
    await button(page, 'Use this tab').click()
    await expectAt(page, 'player', '0,3')
    await expect(turn(page)).toHaveText('3')
    await expect(otherTab(second)).toBeVisible()
  })

  test('go to the desktop and back: a profile, a replay and a room', async ({
    page,
    launchDesktop,
  }) => {
    const desktop = (await launchDesktop()).page
    const room = { format: 1, game: 'escape', title: 'Mine', map: ['PKDE', '####', '####'] }

    /** A room leaves inside its replay. */
    async function sendReplay(from, to) {
      await clickAll(from, 'Games', 'History')
      const replay = await download(from, button(from, 'Export…').first())
      await button(from, 'Games').click()
      await drop(to, replay)
    }

    await openStriker(page)
    await paste(page, solution(1))
    await button(page, 'Games').click()
    await drop(page, file('mine.json', JSON.stringify(room)))
    await button(page, 'Play mine.json').click()
    await move(page, 'ArrowRight', 'ArrowRight', 'ArrowRight')
    await sendReplay(page, desktop)
    await expect(step(desktop)).toHaveText('Turn 0 of 3')
    await expectSize(desktop, '3x4')
    await desktop.keyboard.press('Escape')

    await startSeed(page, 'rain')
    await move(page, ...FOUR_RIGHT_FOUR_DOWN.slice(0, 3))
    await button(page, 'Games').click()
    await playAsImported(desktop, await download(page, 'Export profile'))
    await button(desktop, 'Continue').click()
    await move(desktop, ...FOUR_RIGHT_FOUR_DOWN.slice(3))
    await sendReplay(desktop, page)
    await expect(step(page)).toHaveText('Turn 0 of 8')

    await clickAll(desktop, 'Players', 'Edit Player')
    await playAsImported(page, await download(desktop, 'Export…'))
    await expect(page.getByRole('article', { name: 'Escape' })).toContainText('Won 2 of 2')
    await button(page, 'Keep coding').click()
    await expectCode(page, solution(1))
  })
})
