import { turnstone } from '../tests/support/command'
import { RUNAWAYS, solution } from '../tests/support/striker'
import { button, expect, test } from '../tests/window/fixture'
import { openStriker, paste, step } from '../tests/window/striker'
import { median, percentile, report } from './figures'

const PROCESSES = 9
const RUNS = 20

function timeProcess(level, input, status) {
  const started = performance.now()
  expect(turnstone(['run', '-', '--level', `striker/${level}`], { input }).status).toBe(status)
  return performance.now() - started
}

test('checking a program, as a whole process', () => {
  const pairs = Array.from({ length: PROCESSES }, () =>
    [1, 5].map((level) => timeProcess(level, solution(level), 0)),
  )
  const [one, many] = [0, 1].map((index) => median(pairs.map((pair) => pair[index])))
  report('Level 1, one kick-off', one, ' ms')
  report('Level 5, 512 kick-offs', many, ' ms')
  report('Ratio', many / one, '×', 4)
})

test('ending a runaway, as a whole process', () => {
  for (const [name, [code]] of Object.entries(RUNAWAYS))
    report(name, timeProcess(5, code, 1), ' ms', 2000)
})

/** Runs in the page: from the next click to the end of the frame that draws step 1. */
function timeFirstStep() {
  const label = document.querySelector('[data-testid=step]')
  window.firstStep = new Promise((resolve) => {
    let clicked
    addEventListener('click', (event) => (clicked = event.timeStamp), { capture: true, once: true })
    const observer = new MutationObserver(() => {
      if (!label.textContent.includes('Step 1 ')) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)))
    })
    observer.observe(label, { subtree: true, childList: true, characterData: true })
  })
}

for (const level of [1, 5]) {
  test(`from Run to the first step of level ${level}`, async ({ page }) => {
    await openStriker(page, level)
    const times = []
    for (let run = 0; run < RUNS; run++) {
      await paste(page, `// ${run}\n${solution(level)}`)
      await expect(step(page)).toHaveText('Not running')
      // A learner takes longer than this to write anything.
      await page.waitForTimeout(run === 0 ? 2000 : 300)
      await page.evaluate(timeFirstStep)
      await button(page, 'Run').click()
      times.push(await page.evaluate(() => window.firstStep))
    }
    report('The first run after launch', times[0], ' ms', 100)
    report('Median', median(times), ' ms')
    report('p95', percentile(times, 0.95), ' ms', 100)
  })
}
