import type { KeyHint } from '../../ui/keyboard'
import { frameHints, hint, moveHints, rangeHint } from '../../ui/input/hints'
import { CONTROLS, ROOM_CHOICES } from './controls'

export const keyHints = (
  choices = ROOM_CHOICES.length,
  canMove = true,
  hasDetails = true,
): KeyHint[] => [
  ...(choices > 0 ? [rangeHint(ROOM_CHOICES.slice(0, choices), 'choose')] : []),
  hint(CONTROLS.inventory),
  ...(hasDetails ? [hint(CONTROLS.details)] : []),
  ...(canMove ? moveHints() : []),
  ...frameHints(),
]
