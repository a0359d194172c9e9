import { connect, ENDLESS } from '../tests/support/socket-client'
import { solution } from '../tests/support/striker'
import { button } from '../tests/window/fixture'
import { openStriker, paste, runToEnd } from '../tests/window/striker'
import { report } from './figures'
import { test } from './probed-app'

const MB = 1024 * 1024
/** "Flat" allows a heap this much, for compiled code and for a run's own record. */
const FLAT_MB = 2

async function measure({ devtools, askHost, page }) {
  await page.waitForTimeout(1000)
  await devtools.send('HeapProfiler.collectGarbage')
  const host = await askHost({ collectGarbage: true })
  return {
    page: (await devtools.send('Runtime.getHeapUsage')).usedSize / MB,
    nodes: (await devtools.send('Memory.getDOMCounters')).nodes,
    heap: host.heapUsed / MB,
    process: host.rss / MB,
  }
}

/** The first stretch is a warm-up, in which code is loaded and compiled. */
async function reportGrowth(app, work, warmUp, count) {
  await work(warmUp)
  const before = await measure(app)
  await work(count)
  const after = await measure(app)
  const growth = (name, key, unit, atMost) =>
    report(
      `${name} grows, from ${before[key].toFixed(1)}, by`,
      after[key] - before[key],
      unit,
      atMost,
    )
  growth('the page’s heap', 'page', ' MB', FLAT_MB)
  growth('the page’s count of nodes', 'nodes', '', Math.round(before.nodes / 10))
  growth('the host’s heap', 'heap', ' MB', FLAT_MB)
  growth('the host’s whole process', 'process', ' MB', Math.round(before.process / 10))
}

/** Runs in the page, where a turn takes no round trip to the bench. */
async function playTurns(turns) {
  const label = document.querySelector('[data-testid=turn]')
  for (let turn = 0; turn < turns; turn++) {
    const code = turn % 4 < 2 ? 'ArrowDown' : 'ArrowUp'
    const shown = label.textContent
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true }))
    do await new Promise((resolve) => setTimeout(resolve))
    while (label.textContent === shown)
  }
}

test('memory over 10,000 turns', async ({ app }) => {
  const { page } = app
  const client = await connect(page.url())
  await client.escape('saveSettings', { values: ENDLESS })
  await client.escape('startRun', { seed: 'bench' })
  client.close()
  await button(page, 'Continue').click()
  await page.getByTestId('board').waitFor()
  await reportGrowth(app, (turns) => page.evaluate(playTurns, turns), 2000, 10_000)
})

test('memory over 200 program runs', async ({ app }) => {
  const { page } = app
  await openStriker(page, 5)
  await paste(page, solution(5))
  async function run(runs) {
    for (let done = 0; done < runs; done++) {
      await runToEnd(page)
      await button(page, 'Stop').click()
    }
  }
  await reportGrowth(app, run, 40, 200)
})
