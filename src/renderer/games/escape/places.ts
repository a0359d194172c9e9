import type { View } from '../../../games/escape/rules'
import type { Cell } from '../../../games/kit/grid'

/** The four cells that settings can choose. */
export const PLACES = [
  { key: 'exit', label: 'Exit', look: 'exit' },
  { key: 'playerStart', label: 'Player', look: 'player' },
  { key: 'monsterStart', label: 'Monster', look: 'monster' },
  { key: 'bugStart', label: 'Bug', look: 'bug' },
] as const

export type Place = (typeof PLACES)[number]

export function cellOf({ look }: Place, view: View): Cell {
  if (look === 'player') return view.player.at
  return view.enemies.find(({ kind }) => kind === look)?.at ?? view.exit
}
