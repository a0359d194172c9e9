/** For `{@attach}`. Unlike `autofocus`, it works on whatever appears later. */
export const takeFocus = (element: HTMLElement): void => element.focus()
