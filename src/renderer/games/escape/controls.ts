import type { Action, View } from '../../../games/escape/rules'
import { isCertain } from '../../../games/escape/words'
import type { Cell } from '../../../games/kit/grid'
import type { Control } from '../../ui/input/controls'

export const CONTROLS = {
  keep: {
    id: 'escape/keep-going',
    name: 'Keep going',
    keys: ['Space'],
    labKeys: ['KeyS', 'Space'],
    pad: 'A',
    during: ['playing'],
  },
  undo: { id: 'escape/undo', name: 'Undo', keys: ['KeyZ'], pad: 'X' },
  restart: { id: 'escape/restart', name: 'Restart', keys: ['KeyR'], pad: 'RB' },
  danger: { id: 'escape/danger', name: 'Danger', keys: ['KeyO'], pad: 'LB' },
  advice: { id: 'escape/advice', name: 'Advice', keys: ['KeyH'], pad: 'Y', during: ['playing'] },
  review: { id: 'escape/review', name: 'Review', keys: ['KeyV'], pad: 'Y', during: ['ended'] },
} as const satisfies Record<string, Control>

/** A held key stops short of spikes, of a crate, and of a cell where an enemy is sure to be. */
export function needsOwnPress({ landings, player, things, danger }: View, action: Action): boolean {
  const [row, column] = landings[action === 'keep' ? player.heading : action]
  const isLanding = (at: Cell) => at[0] === row && at[1] === column
  return (
    things.some(({ tile, at }) => (tile === 'spikes' || tile === 'crate') && isLanding(at)) ||
    danger.some(({ at, chance }) => isCertain(chance) && isLanding(at))
  )
}
