const FIELDS = 'input:is([type=text], [type=number]), textarea:not([readonly])'
/** With Ctrl these undo, redo and paste. */
const EDITS_WITH_CTRL = /^[zyv]$/i

/** Windows sends AltGr as Ctrl+Alt, so that is no command. */
const isCommand = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => metaKey || (ctrlKey && !altKey)

export const isCharacter = (event: KeyboardEvent): boolean =>
  /^.$/u.test(event.key) && !isCommand(event)

/** Whether a key that was pressed outside the editor is typing, of no use to what has the focus. */
export function isMeantForEditor(event: KeyboardEvent): boolean {
  const [origin] = event.composedPath()
  if (!(origin instanceof HTMLElement)) return false
  if (origin.isContentEditable || origin.matches(FIELDS)) return false
  if (isCommand(event)) return EDITS_WITH_CTRL.test(event.key)
  if (event.key === ' ' || event.key === 'Enter') return !origin.matches('button, select')
  // An accent or an input method begins with a key that has no character yet.
  return isCharacter(event) || ['Backspace', 'Dead', 'Process'].includes(event.key)
}
