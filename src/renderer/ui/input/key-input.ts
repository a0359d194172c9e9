import { client } from '../../bridge/client.svelte'
import { keysOf } from './bindings'
import { device } from './device.svelte'
import { takesText } from './focus'
import {
  isModifier,
  keysPressed,
  numpadArrow,
  physicalKey,
  typesNothing,
  typesWithAlt,
  type Key,
} from './keys'
import {
  handlerDestination,
  liveHandlers,
  mountedControls,
  perform,
  type Handler,
} from './live-controls'
import { elementDestination, strayGuard, swallow, type Destination } from './stray-guard'

const BUTTONS = 'button, a, summary'
/** All that is in such an element is one place, which has its own use for keys, as a text field has. */
const TAKES_KEYS = '[data-takes-keys]'
const MOVES_THE_FOCUS = /^(Tab$|Arrow|Page|Home$|End$)/

/** Whether what has the focus has its own use for a key. */
function focusUsesKey({ key }: KeyboardEvent, focus: HTMLElement): boolean {
  // A game's Space does what its hint says wherever the focus is, since Enter still presses a button.
  if (focus.matches(BUTTONS)) return key === 'Enter'
  if (focus.matches('[type=checkbox]')) return [' ', 'Enter'].includes(key)
  if (focus.matches('[type=radio], [type=range]')) return /^( $|Arrow|Page|Home|End)/.test(key)
  return takesText(focus) || focus.matches(TAKES_KEYS)
}

/** With Num Lock on, the arrows that are printed on the number pad serve where its digits do not. */
function candidateKeys(event: KeyboardEvent): Key[] {
  const arrow = numpadArrow(event)
  if (!arrow) return keysPressed(event)
  const inUse = mountedControls().flatMap((control) => keysOf(control, client.preferences))
  return inUse.some((key) => /^Numpad\d/.test(key)) ? keysPressed(event) : [arrow]
}

function handlerFor(event: KeyboardEvent, focus: HTMLElement): Handler | undefined {
  // Such an element takes every key for itself, as when one is being rebound.
  if (focus.closest('[role=application]')) return undefined
  const keys = focusUsesKey(event, focus)
    ? candidateKeys(event).filter(typesNothing)
    : candidateKeys(event)
  const live = keys.length > 0 ? liveHandlers() : []
  return keys.flatMap((key) =>
    live.filter(({ control }) => keysOf(control, client.preferences).includes(key)),
  )[0]
}

/** Where a key goes when no control takes it. */
function focusDestination({ key }: KeyboardEvent, focus: HTMLElement): Destination {
  if (MOVES_THE_FOCUS.test(key)) return { identity: 'the focus', once: false }
  return elementDestination(focus)
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.isComposing || isModifier(event)) return
  // The code editor is in a shadow root, which `target` does not look into.
  const [origin] = event.composedPath()
  const place = origin instanceof Element && (origin.closest(TAKES_KEYS) ?? origin)
  const focus = place instanceof HTMLElement ? place : document.body
  const handler = handlerFor(event, focus)
  const destination = handler ? handlerDestination(handler) : focusDestination(event, focus)
  const { repeat, timeStamp } = event

  if (!strayGuard.admits({ ...destination, source: physicalKey(event), repeat, timeStamp })) {
    swallow(event)
  } else if (handler) {
    event.preventDefault()
    perform(handler, event)
  } else if (typesWithAlt(event) && takesText(focus)) {
    // The browser types it, and no editor's own shortcut can get in first.
    event.stopPropagation()
  }
}

export function listenToKeys(): void {
  // Keys are taken in the capture phase, so that the editor does not also act on the key that runs its program.
  addEventListener('keydown', onKeyDown, { capture: true })
  // No event tells of a change of layout, which is mostly made from another window.
  addEventListener('focus', () => void device.readLayout())
  void device.readLayout()
}
