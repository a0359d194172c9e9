import { device } from './device.svelte'
import { keepFocusInSight, obeyPad } from './pad-commands'
import { PadReader } from './pad-reader'
import './pad.css'

// While a page so much as listens for a gamepad, Chromium spends 2 to 3% of a core looking for
// one. So the page only glances, until a button is pressed.
const GLANCE_MS = 150
const FIRST_GLANCE_MS = 5000
const BETWEEN_GLANCES_MS = 1500
/** Longer than anyone thinks about a move. */
const WATCH_AFTER_PRESS_MS = 5 * 60 * 1000

/** The first look has Chromium list every device, which would hold up a page that is opening. */
const AFTER_FIRST_DRAW_MS = 400

const BUSY_POLL_MS = 16
/** Still shorter than a tap. */
const QUIET_POLL_MS = 50
const QUIET_AFTER_MS = 3000

const reader = new PadReader()
let timer: ReturnType<typeof setTimeout> | undefined
let glanceEnds = 0
let lastPress = -Infinity

/** On any other mapping, nobody knows which button is which. */
const connectedPads = () =>
  navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard')

/** By a timer, since asking for animation frames would keep an idle window drawing. */
function schedule(work: () => void, ms: number): void {
  clearTimeout(timer)
  timer = setTimeout(work, ms)
}

function glance(ms = GLANCE_MS): void {
  glanceEnds = performance.now() + ms
  addEventListener('gamepadconnected', poll)
  poll()
}

/** Losing its last listener is what stops Chromium looking. */
function lookAway(): void {
  clearTimeout(timer)
  removeEventListener('gamepadconnected', poll)
}

function poll(): void {
  const now = performance.now()
  const pads = connectedPads()
  const presses = reader.read(pads, now)
  if (presses.length > 0) lastPress = now
  const busy = now - lastPress < QUIET_AFTER_MS
  const inUse = pads.length > 0 && now - lastPress < WATCH_AFTER_PRESS_MS

  if (inUse) {
    schedule(poll, busy ? BUSY_POLL_MS : QUIET_POLL_MS)
  } else if (now < glanceEnds) {
    schedule(poll, pads.length > 0 ? QUIET_POLL_MS : Math.ceil(glanceEnds - now))
  } else {
    lookAway()
    schedule(glance, BETWEEN_GLANCES_MS)
  }

  const wasToldToWake = device.isPad && device.padSleeps
  device.padSleeps = !inUse
  if (pads.length === 0) device.isPad = false
  else if (presses.length > 0) device.isPad = true
  else if (busy && device.isPad) keepFocusInSight()
  // "Any button" must not cost a turn.
  if (wasToldToWake) reader.ignoreHeld(pads)
  else presses.forEach(obeyPad)
}

/** The gamepad may be what opened this window, so the first look is a long one. */
function comeToFront(): void {
  reader.ignoreHeld(connectedPads())
  glance(FIRST_GLANCE_MS)
}

export function listenToPads(): void {
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, () => (device.isPad = false), { capture: true })
  // Every window sees the gamepad, so only the one in front heeds it.
  addEventListener('focus', comeToFront)
  addEventListener('blur', lookAway)
  if (document.hasFocus()) schedule(comeToFront, AFTER_FIRST_DRAW_MS)
}
