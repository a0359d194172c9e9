import { focused, focusFirst, focusNext, moveFocus, topDialog } from './focus'
import { handlerDestination, liveHandlers, perform } from './live-controls'
import { isDirection, type Direction, type PadButton, type PadPress } from './pad-reader'
import { elementDestination, strayGuard, type Destination } from './stray-guard'

const PAUSE_MS = 700
/** These hold a value that the d-pad can raise and lower. */
const ADJUSTABLE = 'select, input:is([type=range], [type=number])'
const ADJUSTING = 'data-adjusting'

/** Menu has taken the d-pad from the game, and given it to the buttons on the screen. */
let browsing = false

const handlerFor = (button: PadButton) =>
  liveHandlers().find(({ control, pad }) => control.pad === button && pad !== 'never')

const gameSteers = () => handlerFor('Up') !== undefined

export function handlePadPress(press: PadPress): void {
  const { button, repeat, timeStamp } = press
  const inGame = gameSteers()
  if (!inGame || !focused()) browsing = false
  const handler = goesToFocus(button, inGame) ? undefined : handlerFor(button)
  const destination = handler ? handlerDestination(handler) : menuDestination(button)
  if (!strayGuard.admits({ ...destination, source: `gamepad ${button}`, repeat, timeStamp })) return

  if (handler) {
    if (inGame && !browsing) focused()?.blur()
    const tooSoon = handler.pad === 'after-a-pause' && timeStamp - handler.since < PAUSE_MS
    if (!tooSoon) perform(handler, press)
  } else if (inGame && !browsing) {
    if (button === 'Menu' && !repeat) setBrowsing(true)
  } else if (!repeat || isDirection(button)) {
    workMenu(button)
  }
}

/** After a change of screen or dialog, puts the focus where the next press can use it. */
export function keepFocusInSight(): void {
  if (!focused() && !gameSteers() && !handlerFor('A')) focusFirst()
}

/** A presses what has the focus and B closes the dialog. The rest only move about. */
function menuDestination(button: PadButton): Destination {
  if (button === 'A') return elementDestination(focused())
  return { identity: button === 'B' ? topDialog() : 'the focus', once: false }
}

function goesToFocus(button: PadButton, inGame: boolean): boolean {
  if (inGame) return browsing
  const element = focused()
  if (button === 'B') return topDialog() !== undefined || element?.hasAttribute(ADJUSTING) === true
  return button === 'A' && element !== undefined
}

function setBrowsing(on: boolean): void {
  browsing = on
  if (on) focusFirst(document.querySelector('header') ?? undefined)
  else focused()?.blur()
}

function workMenu(button: PadButton): void {
  const element = focused()
  if (element?.hasAttribute(ADJUSTING)) {
    if (isDirection(button)) adjust(element, button)
    else element.removeAttribute(ADJUSTING)
  } else if (isDirection(button)) {
    moveFocus(button)
  } else if (button === 'LB' || button === 'RB') {
    focusNext(button === 'RB' ? 1 : -1)
  } else if (button === 'A') {
    if (element) activate(element)
    else focusFirst()
  } else if (browsing && (button === 'B' || button === 'Menu')) {
    setBrowsing(false)
  } else if (button === 'B') {
    topDialog()?.close()
  }
}

function activate(element: HTMLElement | SVGElement): void {
  if (element.matches(ADJUSTABLE)) {
    element.setAttribute(ADJUSTING, '')
    element.addEventListener('blur', () => element.removeAttribute(ADJUSTING), { once: true })
  } else if (element instanceof HTMLInputElement && element.type === 'text') {
    // A gamepad cannot type, so it submits what is there, as Enter does.
    element.form?.requestSubmit()
  } else {
    if (browsing) setBrowsing(false)
    element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }))
  }
}

/** Changes a value by one step, and tells the page as the keyboard would. */
function adjust(element: Element, direction: Direction): void {
  if (element instanceof HTMLSelectElement) {
    const step = direction === 'Down' || direction === 'Right' ? 1 : -1
    if (!element.options[element.selectedIndex + step]) return
    element.selectedIndex += step
  } else if (element instanceof HTMLInputElement) {
    element.stepUp(direction === 'Up' || direction === 'Right' ? 1 : -1)
  }
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }))
}
