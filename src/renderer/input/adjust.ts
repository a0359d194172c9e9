import type { Direction } from './pad-reader'

/** Whether it holds a value that the d-pad can raise and lower. */
export const isAdjustable = (element: Element): boolean =>
  element.matches('select, input:is([type=range], [type=number])')

/** Changes a value by one step, and tells the page as the keyboard would. */
export function adjust(element: Element, direction: Direction): void {
  if (element instanceof HTMLSelectElement) {
    const step = direction === 'Down' || direction === 'Right' ? 1 : -1
    if (!element.options[element.selectedIndex + step]) return
    element.selectedIndex += step
  } else if (element instanceof HTMLInputElement) {
    element.stepUp(direction === 'Up' || direction === 'Right' ? 1 : -1)
  }
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }))
}
