import { chromium } from '@playwright/test'
import { createHash } from 'node:crypto'
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { launchOptions } from '../support/chromium'
import { solution } from '../support/striker'
import { startSite, WEB_BUILD } from '../support/web-site'
import { expectAt, move, startSeed, turn } from './escape'
import { appOf, button, expect, openSettings, test, WEB_ONLY } from './fixture'
import { expectPresentable } from './looks'
import { clickAll, openStriker, paste, result, runToEnd } from './striker'
import { expectVerdictsOfNode } from './verdicts'

const whenCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller)

async function score(page) {
  await paste(page, solution(1))
  await runToEnd(page)
  await expect(result(page)).toContainText('Goal!')
}

/** Makes a later version, whose page has another title and whose other files have other names. */
function makeNextVersion(folder) {
  const digest = (text, kind, form) => createHash(kind).update(text).digest(form)
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  cpSync(WEB_BUILD, folder, { recursive: true })
  renameSync(join(folder, 'assets'), join(folder, 'next'))
  const before = read('index.html')
  const after = before.replaceAll('assets/', 'next/').replace('<title>', '<title>Next ')
  const worker = read('sw.js')
    .replaceAll('assets/', 'next/')
    .replace(digest(before, 'md5', 'hex'), digest(after, 'md5', 'hex'))
    .replace(digest(before, 'sha256', 'base64'), digest(after, 'sha256', 'base64'))
  writeFileSync(join(folder, 'index.html'), after)
  writeFileSync(join(folder, 'sw.js'), worker)
  return folder
}

/** Runs in the page. Gives the state in which the new version's download ends. */
async function lookForUpdate() {
  const { installing } = await (await navigator.serviceWorker.ready).update()
  await new Promise((resolve) => (installing.onstatechange = resolve))
  return installing.state
}

test.describe('the web build', WEB_ONLY, () => {
  test('can be installed, and works with the network off', async ({ launch, site }) => {
    const first = await launch()
    await whenCached(first.page)
    const session = await first.page.context().newCDPSession(first.page)
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })
    site.isUp = false
    // The first visit has not loaded the editor or the sandbox, and is not reloaded.
    await openStriker(first.page)
    await score(first.page)
    await first.quit()

    const { page } = await launch()
    await expect(page.getByRole('article', { name: 'Striker' })).toContainText('1 of 48 levels')
    await clickAll(page, 'About', 'Licences')
    await expect(page.getByRole('textbox', { name: 'Licences' })).toHaveValue(/workbox/)
    await button(page, 'Close').click()
    await expect((await openSettings(page)).getByTestId('difficulty')).toContainText('97%')
    await clickAll(page, 'Done', 'Keep coding')
    await score(page)
  })

  test('says so if the network goes before the editor has come', async ({ launch, site }) => {
    const { page, errors } = await launch(undefined, {
      prepare: (page) => page.addInitScript(() => delete Navigator.prototype.serviceWorker),
    })
    await page.waitForLoadState('networkidle')
    site.isUp = false
    await button(page, 'Start coding').click()
    await expect(page.getByRole('dialog')).toContainText('could not be loaded')
    await page.waitForLoadState('networkidle')
    site.isUp = true
    await button(page, 'Try again').click()
    await expect(button(page, 'Let’s go')).toBeVisible()
    for (const error of errors.splice(0)) expect(error).toMatch(/net::ERR|preload|imported module/)
  })

  test('plays and saves without HTTPS', async ({ site }) => {
    // A browser trusts the loopback address as it does HTTPS, so the test's server gets a name.
    const naming = ['--host-resolver-rules=MAP school.test 127.0.0.1', '--no-proxy-server']
    const browser = await chromium.launch({
      ...launchOptions,
      args: [...launchOptions.args, ...naming],
    })
    try {
      const page = await browser.newPage()
      await page.goto(site.url.replace('127.0.0.1', 'school.test'))
      expect(await page.evaluate(() => isSecureContext)).toBe(false)
      await openStriker(page)
      await score(page)
      await button(page, 'Games').click()
      await page.reload()
      await expect(page.getByRole('article', { name: 'Striker' })).toContainText('1 of 48 levels')
      await expect(button(page, 'Export profile')).toBeVisible()
      expect(await page.pageErrors()).toEqual([])
    } finally {
      await browser.close()
    }
  })

  test('has a policy that refuses other sites and inline scripts', async ({ page }) => {
    const other = await startSite()
    const outcome = await page.evaluate(async (url) => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'ran = true' }))
      const reached = await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false)
      return { ran: 'ran' in window, reached }
    }, other.url)
    other.stop()
    expect(outcome).toEqual({ ran: false, reached: false })
    for (const error of appOf(page).errors.splice(0))
      expect(error).toContain('Content Security Policy')
  })

  test('takes a new version whole, and only once the old one is closed', async ({
    launch,
    site,
    dataFolder,
  }) => {
    const first = await launch()
    await whenCached(first.page)
    await startSeed(first.page, 'moss')
    await move(first.page, 'ArrowRight')

    site.folder = makeNextVersion(join(dataFolder, 'half-uploaded'))
    cpSync(join(WEB_BUILD, 'index.html'), join(site.folder, 'index.html'))
    expect(await first.page.evaluate(lookForUpdate)).toBe('redundant')
    for (const error of first.errors.splice(0)) expect(error).toMatch(/integrity|fetch/i)

    site.folder = makeNextVersion(join(dataFolder, 'uploaded'))
    expect(await first.page.evaluate(lookForUpdate)).toBe('installed')
    await move(first.page, 'ArrowRight')
    // The server no longer has this version's editor or sandbox.
    await button(first.page, 'Games').click()
    await openStriker(first.page)
    await score(first.page)
    await expect(first.page).toHaveTitle('Turnstone')
    await first.quit()

    site.isUp = false
    const { page } = await launch()
    await expect(page).toHaveTitle('Next Turnstone')
    await button(page, 'Continue').click()
    await expectAt(page, 'player', '0,2')
  })

  test('gives the verdicts that Node gives', ({ page, dataFolder }) =>
    expectVerdictsOfNode(page, dataFolder))

  test('shows the settings as a dialog, which keeps keys from the game', async ({ page }) => {
    await startSeed(page, 'moss')
    const settings = await openSettings(page, () => page.keyboard.press('ControlOrMeta+,'))
    await page.keyboard.press('d')
    await expect(settings.getByTestId('difficulty')).toContainText('%')
    await expectPresentable(page, 'settings-dialog')
    await button(settings, 'Great hall').click()
    await page.keyboard.press('Escape')
    await expect(settings).toBeHidden()
    await expect(turn(page)).toHaveText('0')
    await expect(page.getByText('Your new settings apply from the next game.')).toBeVisible()
  })
})
