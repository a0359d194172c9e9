import { BUTTONS, isDirection } from '../../src/renderer/ui/input/pad-reader'
import { turn } from './escape'
import { expect } from './fixture'
import { pause } from './haste'

/** Runs in the page. It stands in for the browser's list of gamepads, and counts who asks. */
function install() {
  const pad = {
    mapping: 'standard',
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    axes: [0, 0, 0, 0],
  }
  let waiting = []
  const stand = (window.stand = { pad, plugged: true, polls: 0 })
  stand.polled = () => new Promise((resolve) => waiting.push(resolve))
  navigator.getGamepads = () => {
    stand.polls++
    waiting.forEach((resolve) => resolve())
    waiting = []
    return [null, stand.plugged ? pad : null]
  }
  dispatchEvent(new Event('gamepadconnected'))
  return stand.polled()
}

export const plugIn = (page) => page.evaluate(install)

export const unplug = (page) =>
  page.evaluate(() => ((window.stand.plugged = false), window.stand.polled()))

/** Each button is down for one poll and up for the next. */
export const press = (page, ...buttons) =>
  page.evaluate(
    async (indexes) => {
      for (const index of indexes) {
        for (const pressed of [true, false]) {
          window.stand.pad.buttons[index].pressed = pressed
          await window.stand.polled()
        }
      }
    },
    buttons.map((name) => BUTTONS.indexOf(name)),
  )

const lastTapped = new WeakMap()

/** Presses each button with intent, and so not on the heels of its own last press. */
export async function tap(page, ...buttons) {
  for (const button of buttons) {
    if (lastTapped.get(page) === button && !isDirection(button)) await pause(page)
    lastTapped.set(page, button)
    await press(page, button)
  }
}

export const lean = (page, x, y) =>
  page.evaluate((axes) => ((window.stand.pad.axes = axes), window.stand.polled()), [x, y])

/** Taps each button and waits for its turn. */
export async function play(page, ...buttons) {
  for (const button of buttons) {
    const next = Number(await turn(page).textContent()) + 1
    await tap(page, button)
    await expect(turn(page)).toHaveText(String(next))
  }
}

/** Runs in the page. The widest gap is closed first. */
function wayTo(target) {
  if (target === document.activeElement) return null
  const [from, to] = [document.activeElement, target].map((each) => each.getBoundingClientRect())
  const gaps = {
    Down: to.top - from.bottom,
    Up: from.top - to.bottom,
    Right: to.left - from.right,
    Left: from.left - to.right,
  }
  return Object.keys(gaps).sort((a, b) => gaps[b] - gaps[a])[0]
}

/** Steers the focus with the d-pad, as someone looking at the screen would. */
export async function reach(page, target) {
  for (let presses = 0; presses < 30; presses++) {
    const way = await target.evaluate(wayTo)
    if (!way) break
    await tap(page, way)
  }
  await expect(target).toBeFocused()
}

export async function choose(page, target) {
  await reach(page, target)
  await tap(page, 'A')
}
