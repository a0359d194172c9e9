import type { KeyHint } from '../common/keyboard'
import { frameHints, hint, moveHints, rangeHint } from '../input/hints'
import { CONTROLS, SCENE_CHOICES } from './controls'

export const keyHints = (choices = SCENE_CHOICES.length, canMove = true): KeyHint[] => [
  ...(choices > 0 ? [rangeHint(SCENE_CHOICES.slice(0, choices), 'choose')] : []),
  hint(CONTROLS.inventory),
  ...(canMove ? moveHints() : []),
  ...frameHints(),
]
