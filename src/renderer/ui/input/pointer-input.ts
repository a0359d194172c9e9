import { elementDestination, strayGuard, swallow } from './stray-guard'

const CONTROLS = 'button, a, label, summary'

/** Whether the mouse's latest press was turned away, and with it the rest of its events. */
let stray = false

function onMouseDown(event: MouseEvent): void {
  if (!(event.target instanceof Element)) return
  const { target, detail, timeStamp } = event
  const destination = elementDestination(target.closest(CONTROLS) ?? target)
  stray = !strayGuard.admits({ ...destination, source: 'mouse', repeat: detail > 1, timeStamp }, 0)
  if (stray) swallow(event)
}

/** A click that a key or a gamepad makes has a count of 0. */
function finishPress(event: MouseEvent): void {
  if (stray && event.detail > 1) swallow(event)
}

/** The second click of a double click counts only on what took the first. */
export function listenToPointer(): void {
  addEventListener('mousedown', onMouseDown, { capture: true })
  for (const type of ['mouseup', 'click', 'dblclick'] as const)
    addEventListener(type, finishPress, { capture: true })
}
