import type { Heading } from '../../games/kit/grid'
import type { Preferences } from '../../shared/preferences'
import type { KeyHint } from './keyboard'

export type Intent = Heading | 'keep' | 'quit'

interface KeyPreset {
  readonly id: Preferences['keys']
  readonly name: string
  /** By `KeyboardEvent.code`, which names a place on the keyboard and not a letter. */
  readonly keys: Readonly<Record<string, Intent>>
  readonly hints: readonly KeyHint[]
}

const ALWAYS = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  Space: 'keep',
  KeyQ: 'quit',
} as const

export const KEY_PRESETS: Readonly<Record<Preferences['keys'], KeyPreset>> = {
  standard: {
    id: 'standard',
    name: 'Arrows and WASD',
    keys: { ...ALWAYS, KeyW: 'north', KeyD: 'east', KeyS: 'south', KeyA: 'west' },
    hints: [
      { keys: ['Arrows', 'WASD'], does: 'move' },
      { keys: ['Space'], does: 'keep going' },
      { keys: ['Q'], does: 'quit' },
    ],
  },
  lab: {
    id: 'lab',
    name: 'Lab keys',
    keys: { ...ALWAYS, KeyW: 'north', KeyD: 'east', KeyX: 'south', KeyA: 'west', KeyS: 'keep' },
    hints: [
      { keys: ['W'], does: 'up' },
      { keys: ['X'], does: 'down' },
      { keys: ['A'], does: 'left' },
      { keys: ['D'], does: 'right' },
      { keys: ['S'], does: 'keep going' },
      { keys: ['Q'], does: 'quit' },
    ],
  },
}
