import { device } from './device.svelte'
import { keepFocusInSight, handlePadPress } from './pad-commands'
import { PadReader } from './pad-reader'
import './pad.css'

const POLL_MS = 16

const reader = new PadReader()
let timer: ReturnType<typeof setTimeout> | undefined

/** On any other mapping, nobody knows which button is which. Firefox has no pads without HTTPS. */
const connectedPads = () =>
  ('getGamepads' in navigator ? navigator.getGamepads() : []).filter(
    (pad): pad is Gamepad => pad?.mapping === 'standard',
  )

/** Every window sees the gamepad, so only the one in front reads it. */
function poll(): void {
  clearTimeout(timer)
  if (!document.hasFocus()) return
  const pads = connectedPads()
  // Asking for animation frames instead would keep an idle window drawing.
  if (pads.length > 0) timer = setTimeout(poll, POLL_MS)

  const presses = reader.read(pads, performance.now())
  if (pads.length === 0) device.isPad = false
  else if (presses.length > 0) device.isPad = true
  else if (device.isPad) keepFocusInSight()
  presses.forEach(handlePadPress)
}

/** A button that is already down may be what opened this window. */
function startPolling(): void {
  reader.ignoreHeld(connectedPads())
  poll()
}

export function listenToPads(): void {
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, () => (device.isPad = false), { capture: true })
  addEventListener('gamepadconnected', poll)
  addEventListener('focus', startPolling)
  startPolling()
}
