import { HASTE_MS } from '../../src/renderer/ui/input/stray-guard'

// Each slip waits for the next screen before its second half, which is the worst case on any machine.

/** Runs in the page. Every press now comes at the same instant. */
function stopTheClock() {
  const now = performance.now()
  performance.now = () => now
  Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { value: now, configurable: true })
}

function startTheClock() {
  delete performance.now
  delete KeyboardEvent.prototype.timeStamp
}

export async function inHaste(page, presses) {
  await page.evaluate(stopTheClock)
  await presses()
  await page.evaluate(startTheClock)
}

/** Long enough for the same key, pressed again, to be meant for what is now on the screen. */
export const pause = (page) => page.waitForTimeout(HASTE_MS)

export const pressTwice = (page, key, nextScreen) =>
  inHaste(page, async () => {
    await page.keyboard.press(key)
    await nextScreen()
    await page.keyboard.press(key)
  })

/** The repeats come after a pause, so that only their being repeats can stop them. */
export async function hold(page, key, nextScreen) {
  await page.keyboard.down(key)
  await nextScreen()
  await pause(page)
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key)
  await page.keyboard.up(key)
}

/** With `victim`, the second click lands on that, wherever the layout has put it. */
export async function doubleClick(target, nextScreen, victim) {
  const { mouse } = target.page()
  await target.click()
  await nextScreen()
  await victim?.hover()
  await mouse.down({ clickCount: 2 })
  await mouse.up({ clickCount: 2 })
}
