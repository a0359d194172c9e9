import { connect, ENDLESS } from '../tests/support/socket-client'
import { button, test } from '../tests/window/fixture'
import { percentile, report } from './figures'

const ROUNDS = 5
const KEYS_A_ROUND = 60

/** The least that a page can do for a key: change one number. */
const EMPTY_PAGE = `<p data-testid="turn">0</p><script>
  addEventListener('keydown', () => document.querySelector('p').textContent++)
</script>`

/**
 * Runs in the page. When the turn number changes, a speck of text is added to the same frame, and
 * Chromium's Element Timing says when that frame was ready. A screen would show it at its next
 * refresh, whose time comes from the ticks of requestAnimationFrame.
 */
function installProbe() {
  let pressed
  let speck
  addEventListener(
    'keydown',
    (event) => {
      pressed = event.timeStamp
      window.latency = new Promise((resolve) => (window.presented = resolve))
    },
    true,
  )
  new MutationObserver(() => {
    speck?.remove()
    speck = Object.assign(document.createElement('div'), { textContent: '.' })
    speck.setAttribute('elementtiming', 'frame')
    Object.assign(speck.style, { position: 'fixed', top: 0, left: 0 })
    document.body.append(speck)
  }).observe(document.querySelector('[data-testid=turn]'), {
    subtree: true,
    childList: true,
    characterData: true,
  })
  new PerformanceObserver((list) => {
    const { renderTime } = list.getEntries().at(-1)
    requestAnimationFrame((tick) => {
      const REFRESH = 1000 / 60
      const shownAt = tick + Math.ceil((renderTime - tick) / REFRESH) * REFRESH
      window.presented({ ready: renderTime - pressed, shown: shownAt - pressed })
    })
  }).observe({ type: 'element' })
}

async function sample(page, into) {
  await page.bringToFront()
  for (let key = 0; key < KEYS_A_ROUND; key++) {
    await page.keyboard.press(key % 4 < 2 ? 'ArrowDown' : 'ArrowUp')
    into.push(await page.evaluate(() => window.latency))
    // About four to eight keys a second, at every point in a frame, some during an animation.
    await page.waitForTimeout(90 + ((key * 37) % 160))
  }
}

for (const side of [5, 40]) {
  test(`from key to painted frame at ${side}×${side}, with saving on`, async ({ page }) => {
    const client = await connect(page.url())
    await client.escape('saveSettings', { values: { ...ENDLESS, rows: side, columns: side } })
    await client.escape('startRun', { seed: 'bench' })
    client.close()
    await button(page, 'Continue').click()
    await page.getByTestId('board').waitFor()
    const empty = await page.context().newPage()
    await empty.setContent(EMPTY_PAGE)
    for (const each of [page, empty]) await each.evaluate(installProbe)

    const [game, floor] = [[], []]
    for (let round = 0; round < ROUNDS; round++) {
      await sample(empty, floor)
      await sample(page, game)
    }
    for (const [moment, target] of [['ready'], ['shown', 2]]) {
      const [ours, least] = [game, floor].map((samples) =>
        percentile(
          samples.map((times) => times[moment]),
          0.95,
        ),
      )
      report(`p95 until the frame is ${moment}, empty page`, least, ' ms')
      report(`p95 until the frame is ${moment}, Escape`, ours, ' ms')
      report('Escape over the empty page', ours / least, '×', target)
    }
  })
}
