import { client } from '../../bridge/client.svelte'
import type { KeyHint } from '../keyboard'
import { keysOf } from './bindings'
import { APP, GAME, MOVES, type Control } from './controls'
import { device } from './device.svelte'

export const keyLabels = (control: Control): string[] =>
  keysOf(control, client.preferences).map((key) => device.label(key))

/** What to press on the device that is in use. */
export function labelsOf(control: Control): string[] {
  if (!device.isPad) return device.isTouch ? [] : keyLabels(control)
  return control.pad ? [control.pad] : []
}

export const hint = (control: Control, does = control.name.toLowerCase()): KeyHint => ({
  keys: labelsOf(control),
  does,
})

/** Gives the first key of each control, with a run of digits shortened to its ends. */
export function rangeHint(controls: readonly Control[], does: string): KeyHint {
  const keys = controls.flatMap((control) => labelsOf(control).slice(0, 1))
  const isRun = keys.length > 2 && '123456789'.includes(keys.join(''))
  return { keys: isRun ? [`${keys[0]}–${keys.at(-1)}`] : keys, does }
}

/** Gives one hint while the keys are the usual two clusters, and otherwise one for each way. */
export function moveHints(): KeyHint[] {
  if (device.isPad) return [{ keys: ['D-pad', 'Stick'], does: 'move' }]
  if (device.isTouch) return []
  const moves = MOVES.map(({ control }) => control)
  if (moves.some((move) => keysOf(move, client.preferences).join() !== move.keys.join()))
    return moves.map((move) => hint(move, move.pad?.toLowerCase()))
  return [{ keys: ['Arrows', moves.map((move) => keyLabels(move)[1]).join('')], does: 'move' }]
}

/** The ways out of a game, and to the rest of its keys. */
export function frameHints(): KeyHint[] {
  return device.isPad
    ? [{ keys: ['Menu'], does: 'buttons' }, hint(APP.listKeys, 'all controls')]
    : [hint(GAME.quit), hint(APP.listKeys, 'all keys')]
}
