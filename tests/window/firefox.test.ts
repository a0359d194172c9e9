import { launch } from 'puppeteer-core'
import which from 'which'
import { solution } from '../support/striker'
import { FOUR_RIGHT_FOUR_DOWN } from './escape'
import { expect, test, WEB_ONLY } from './fixture'
import { expectVerdictsOfNode } from './verdicts'

// Playwright drives only a patched Firefox, so the system's own is driven by Puppeteer.
const FIREFOX =
  which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox', { nothrow: true })

test(
  'in Firefox a game is saved, and is won offline, and programs get Node’s verdicts',
  WEB_ONLY,
  async ({ site, dataFolder }) => {
    test.skip(!FIREFOX && !process.env.CI, 'Firefox is not installed.')
    const browser = await launch({
      browser: 'firefox',
      executablePath: FIREFOX,
      defaultViewport: { width: 1280, height: 800 },
      timeout: 0,
    })
    await journey(await browser.newPage(), site, dataFolder).finally(() => browser.close())
  },
)

async function journey(page, site, dataFolder) {
  page.setDefaultTimeout(120_000)
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  const press = (name) => page.locator(`button::-p-text(${name})`).click()
  const expectTurn = (turn) => page.waitForSelector(`[data-testid=turn]::-p-text(${turn})`)

  await page.goto(site.url)
  await press('Play a seed')
  await page.locator('dialog input').fill('rain')
  await page.keyboard.press('Enter')
  await expectTurn(0)
  for (const [index, key] of FOUR_RIGHT_FOUR_DOWN.entries()) {
    if (index === 4) {
      await page.waitForFunction(() => navigator.serviceWorker.controller)
      site.isUp = false
      await page.reload()
      await expectTurn(index)
    }
    await page.keyboard.press(key)
    await expectTurn(index + 1)
  }
  await page.waitForSelector('h2::-p-text(You escaped!)')

  await press('Games')
  await press('Start coding')
  await press('Let’s go')
  await page.waitForSelector('.code:focus-within')
  await page.keyboard.type(solution(1))
  await press('Run')
  await page.waitForSelector('[aria-label=Result] .panel')
  expect(await page.$eval('[aria-label=Result]', (result) => result.textContent)).toContain('Goal!')
  await expectVerdictsOfNode(page, dataFolder)
  expect(errors).toEqual([])
}
