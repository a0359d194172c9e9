import { device } from './device.svelte'
import { keepFocusInSight, obeyPad } from './pad-commands'
import { PadReader } from './pad-reader'
import './pad.css'

const BUSY_POLL_MS = 16
/** Still shorter than a tap. */
const IDLE_POLL_MS = 50
const IDLE_AFTER_MS = 3000

const reader = new PadReader()
let timer: ReturnType<typeof setTimeout> | undefined
let lastPress = -Infinity

/** On any other mapping, nobody knows which button is which. */
const connectedPads = () =>
  navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard')

/** By a timer, since asking for animation frames would keep an idle window drawing. */
function poll(): void {
  const now = performance.now()
  const presses = reader.read(connectedPads(), now)
  if (presses.length > 0) lastPress = now
  const busy = now - lastPress < IDLE_AFTER_MS
  timer = setTimeout(poll, busy ? BUSY_POLL_MS : IDLE_POLL_MS)
  if (presses.length > 0) device.isPad = true
  else if (busy && device.isPad) keepFocusInSight()
  presses.forEach(obeyPad)
}

/** Every window sees the gamepad, so only the one in front listens to it. */
function startOrStop(): void {
  clearTimeout(timer)
  const pads = connectedPads()
  if (pads.length === 0) device.isPad = false
  if (pads.length === 0 || !document.hasFocus()) return
  reader.ignoreHeld(pads)
  // A window that a gamepad has just opened should be ready for it.
  if (pads.some(({ buttons }) => buttons.some(({ pressed }) => pressed))) {
    device.isPad = true
    lastPress = performance.now()
  }
  poll()
}

export function listenToPads(): void {
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, () => (device.isPad = false), { capture: true })
  for (const type of ['gamepadconnected', 'gamepaddisconnected', 'focus', 'blur'])
    addEventListener(type, startOrStop)
  startOrStop()
}
