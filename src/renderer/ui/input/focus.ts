import type { Direction } from './pad-reader'
import { nearestBox } from './spatial'

// Nothing here knows a screen: whatever Tab can reach, a gamepad can.

type Focusable = HTMLElement | SVGElement

const TAB_STOPS =
  ':is(button, a[href], input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"], [inert] *)'
/** How much of a scrolling panel's height one press moves it by. */
const SCROLL_SHARE = 0.4

export function topDialog(): HTMLDialogElement | undefined {
  const open = document.querySelectorAll<HTMLDialogElement>('dialog[open]')
  // The top one's backdrop covers the window.
  return open.length > 1
    ? (document.elementFromPoint(0, 0)?.closest('dialog') ?? undefined)
    : open[0]
}

export function focused(): Focusable | undefined {
  const element = document.activeElement
  const canFocus = element instanceof HTMLElement || element instanceof SVGElement
  return canFocus && element !== document.body ? element : undefined
}

export const takesText = (element: HTMLElement) =>
  element.isContentEditable ||
  element.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=range])')

const screen = () => topDialog() ?? document.body

function tabStopsIn(scope: Element): Focusable[] {
  return Array.from(scope.querySelectorAll<Focusable>(TAB_STOPS)).filter((element) =>
    element.checkVisibility({ visibilityProperty: true }),
  )
}

function focus(element: Focusable | undefined): void {
  element?.focus({ preventScroll: true })
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

export function focusFirst(scope: Element = screen()): void {
  const stops = tabStopsIn(scope)
  const [likeliest] = ['main .primary, dialog .primary', 'main button', '*'].flatMap((selector) =>
    stops.filter((stop) => stop.matches(selector)),
  )
  focus(likeliest)
}

/** Moves the focus in Tab's order, which reaches whatever a crowded screen hides from the d-pad. */
export function focusNext(step: 1 | -1): void {
  const stops = tabStopsIn(screen())
  const index = stops.findIndex((stop) => stop === focused())
  focus(stops.at(index < 0 ? 0 : (index + step) % stops.length))
}

/** The panels round an element that scroll, from the inside out. */
function scrollingAncestors(element: Element | null, scope: Element): Element[] {
  if (!element || !scope.contains(element)) return []
  const scrolls =
    element.scrollHeight > element.clientHeight &&
    ['auto', 'scroll'].includes(getComputedStyle(element).overflowY)
  return [...(scrolls ? [element] : []), ...scrollingAncestors(element.parentElement, scope)]
}

function scroll(panel: Element, direction: Direction): boolean {
  const before = panel.scrollTop
  const sign = { Up: -1, Down: 1, Left: 0, Right: 0 }[direction]
  panel.scrollBy({ top: sign * SCROLL_SHARE * panel.clientHeight, behavior: 'instant' })
  return panel.scrollTop !== before
}

/** A panel that scrolls is gone through to its end before the focus leaves it. */
export function moveFocus(direction: Direction): void {
  const origin = focused()
  if (!origin) return focusFirst()
  const moveWithin = (scope: Element) => {
    const stops = tabStopsIn(scope)
    const boxes = stops.map((stop) => stop.getBoundingClientRect())
    const target = stops[nearestBox(origin.getBoundingClientRect(), boxes, direction)]
    focus(target)
    return target !== undefined
  }
  const panels = scrollingAncestors(origin, screen())
  if (!panels.some((panel) => moveWithin(panel) || scroll(panel, direction))) moveWithin(screen())
}
