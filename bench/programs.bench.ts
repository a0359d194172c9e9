import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { range } from '../src/base/lists'
import { env, turnstone } from '../tests/support/command'
import { RUNAWAYS, solution } from '../tests/support/striker'
import { button, expect, test } from '../tests/window/fixture'
import { openStriker, paste, step } from '../tests/window/striker'
import { median, percentile, report } from './figures'

const PROCESSES = 9
const RUNS = 20

function timed(work) {
  const started = performance.now()
  work()
  return performance.now() - started
}

const timeProcess = (level, input, status) =>
  timed(() =>
    expect(turnstone(['run', '-', '--level', `striker/${level}`], { input }).status).toBe(status),
  )

test('checking a program, as a whole process', () => {
  const pairs = Array.from({ length: PROCESSES }, () =>
    [1, 5].map((level) => timeProcess(level, solution(level), 0)),
  )
  const [one, many] = [0, 1].map((index) => median(pairs.map((pair) => pair[index])))
  report('Level 1, one kick-off', one, ' ms')
  report('Level 5, 512 kick-offs', many, ' ms')
  report('Ratio', many / one, '×', 2)
})

test('ending a runaway, as a whole process', () => {
  for (const [name, [code]] of Object.entries(RUNAWAYS))
    report(name, timeProcess(5, code, 1), ' ms', 2000)
})

// js-interpreter knows no `let`.
const LOOP = 'var sum = 0;\nfor (var i = 0; i < 1000000; i++) {\n  sum = sum + i;\n}\n'
const LOOPS = 5
const INTERPRET = `const Interpreter = require('js-interpreter')
for (const code of process.argv.slice(1)) new Interpreter(code).run()`

test('a loop of a million, beside js-interpreter', () => {
  const info = test.info()
  const rivals = {
    Turnstone(programs) {
      const files = programs.map((code, index) => {
        writeFileSync(info.outputPath(`${index}.js`), code + solution(1))
        return info.outputPath(`${index}.js`)
      })
      return turnstone(['run', ...files, '--level', 'striker/1'])
    },
    'js-interpreter': (programs) =>
      spawnSync(process.execPath, ['-e', INTERPRET, ...programs], { env: env() }),
  }
  const [ours, theirs] = Object.entries(rivals).map(([name, run]) => {
    const [none, one, more] = [[';'], [LOOP], Array(1 + LOOPS).fill(LOOP)].map((programs) =>
      median(range(3).map(() => timed(() => expect(run(programs).status).toBe(0)))),
    )
    report(`${name}: the first loop in a process`, one - none, ' ms')
    report(`${name}: each later one`, (more - one) / LOOPS, ' ms')
    return { first: one - none, later: (more - one) / LOOPS }
  })
  report('Turnstone’s share of that time, for the first', ours.first / theirs.first, '×')
  report('And for a later one', ours.later / theirs.later, '×', 0.1)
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
