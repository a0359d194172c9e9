import type { KeyHint } from '../common/keyboard'

/** The keys of this game, given those of the chosen preset. Nothing here keeps going. */
export const keyHints = (moves: readonly KeyHint[]): KeyHint[] => [
  { keys: ['1–4'], does: 'choose' },
  { keys: ['I'], does: 'inventory' },
  ...moves.filter(({ does }) => does !== 'keep going'),
]
