import { CRATE, MARKS } from '../tiles'
import type { Thing } from '../view'

const LETTERS = { key: 'K', door: 'D', spikes: '^', potion: '+', pit: 'O', crate: CRATE }

/** The letter that a thing has in a room file. */
export function letterOf({ tile, mark }: Thing): string {
  if (tile !== 'plate' && tile !== 'gate') return LETTERS[tile]
  const [letter = ''] = Object.entries(MARKS).find(([, name]) => name === mark) ?? []
  return tile === 'gate' ? letter.toUpperCase() : letter
}
