import type { KeyHint } from '../../ui/keyboard'
import { device } from '../../ui/input/device.svelte'
import { frameHints, hint, moveHints } from '../../ui/input/hints'
import { CONTROLS } from './controls'

const TOUCH_HINTS = [
  { keys: ['Tap', 'Swipe'], does: 'move' },
  { keys: ['Hold'], does: 'a cell’s danger' },
]

export const keyHints = (): KeyHint[] =>
  device.isTouch && !device.isPad
    ? TOUCH_HINTS
    : [...moveHints(), hint(CONTROLS.keep), ...frameHints()]
