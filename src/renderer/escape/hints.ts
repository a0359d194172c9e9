import type { KeyHint } from '../common/keyboard'
import { frameHints, hint, moveHints } from '../input/hints'
import { CONTROLS } from './controls'

export const keyHints = (): KeyHint[] => [...moveHints(), hint(CONTROLS.keep), ...frameHints()]
