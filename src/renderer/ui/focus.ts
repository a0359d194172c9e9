/** Focuses the element that it is attached to. Unlike `autofocus`, it works on what appears later. */
export const takeFocus = (element: HTMLElement): void => element.focus()
