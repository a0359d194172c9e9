import { move, startSeed } from '../tests/window/escape'
import { button } from '../tests/window/fixture'
import { openStriker, paste, runToEnd } from '../tests/window/striker'
import { solution } from '../tests/support/striker'
import { report } from './figures'
import { test } from './probed-app'

const SETTLE_MS = 6000
const WATCH_MS = 10_000
/** V8 collects garbage once soon after a page falls idle, which one stretch alone would take for a rate. */
const STRETCHES = 6

const SCREENS = {
  async 'the home screen'() {},
  async 'a room of Escape'(page) {
    await startSeed(page, 'moss')
    await move(page, 'ArrowRight')
  },
  async 'the labyrinth'(page) {
    await button(page.getByRole('article', { name: /Labyrinth/ }), 'Play').click()
    await button(page, /Warrior/).click()
    await page.getByRole('region', { name: 'Log' }).waitFor()
  },
  async 'the workbench, with the cursor in the editor'(page) {
    await openStriker(page)
    await paste(page, solution(1))
    await runToEnd(page)
    await page.getByRole('textbox').focus()
  },
}

async function countFrames(browser, page, during) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] })
  await during()
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  return traceEvents.filter(({ name }) => name === 'DrawFrame').length
}

async function reportShare(browser, { page, askHost }) {
  const system = await browser.newBrowserCDPSession()
  async function cpuSeconds() {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo')
    const host = await askHost()
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, host.cpuSeconds)
  }

  await page.waitForTimeout(SETTLE_MS)
  const shares = []
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    const before = await cpuSeconds()
    await page.waitForTimeout(WATCH_MS)
    shares.push((100 * ((await cpuSeconds()) - before)) / (WATCH_MS / 1000))
  }
  const mean = shares.reduce((sum, share) => sum + share) / STRETCHES
  report('one core’s time in a minute, host and browser', mean, '%', 1)
  report('in its busiest ten seconds', Math.max(...shares), '%')
}

for (const [name, open] of Object.entries(SCREENS)) {
  test(`idle at ${name}`, async ({ app, browser }) => {
    const { page } = app
    // Counting while it is busy shows that frames can be seen at all.
    test
      .expect(
        await countFrames(browser, page, async () => {
          await page.getByRole('button').first().hover()
          await open(page)
          await page.waitForTimeout(SETTLE_MS)
        }),
      )
      .toBeGreaterThan(0)
    report(
      'frames drawn in ten seconds',
      await countFrames(browser, page, () => page.waitForTimeout(WATCH_MS)),
      '',
      0,
    )

    // Apart from the tracing, which is work of its own.
    await reportShare(browser, app)
  })
}
