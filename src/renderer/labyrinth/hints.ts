import type { KeyHint } from '../common/keyboard'
import { frameHints, hint, moveHints, rangeHint } from '../input/hints'
import { CONTROLS, SCENE_CHOICES } from './controls'

export const keyHints = (): KeyHint[] => [
  rangeHint(SCENE_CHOICES, 'choose'),
  hint(CONTROLS.inventory),
  ...moveHints(),
  ...frameHints(),
]
