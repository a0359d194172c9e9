import type { KeyHint } from '../../ui/keyboard'
import { frameHints, hint, moveHints } from '../../ui/input/hints'
import { CONTROLS } from './controls'

export const keyHints = (): KeyHint[] => [...moveHints(), hint(CONTROLS.keep), ...frameHints()]
