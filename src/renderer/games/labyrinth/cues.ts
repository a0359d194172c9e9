import type { Act } from './art/poses'

/** A number or a word that floats up from a figure, `at` so many milliseconds into the turn. */
export interface Float {
  readonly text: string
  readonly tone: 'harm' | 'critical' | 'heal' | 'word'
  readonly at: number
}

/** What an event makes one figure do, or shows over it. */
export type Cue = Act | Float

/** An enemy's answer begins this long after the move before it, as its sound does. */
export const BEAT_MS = 300

/** A swing takes this long to land. */
const SWING_MS = 110

/** The cues of a figure that is hit by a swing which began `at`. */
export const wound = (text: string, at: number, tone: Float['tone'] = 'harm'): Cue[] => [
  { does: 'flinch', at: at + SWING_MS },
  { text, tone, at: at + SWING_MS },
]
