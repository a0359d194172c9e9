import type { Action, View } from '../../../games/escape/rules'
import { isCertain } from '../../../games/escape/words'
import type { Cell } from '../../../games/kit/grid'

/** Whether the board shows that a move ends on spikes, or where an enemy is sure to be. */
export function endsInDanger({ landings, player, things, danger }: View, action: Action): boolean {
  const [row, column] = landings[action === 'keep' ? player.heading : action]
  const isLanding = (at: Cell) => at[0] === row && at[1] === column
  return (
    things.some(({ tile, at }) => tile === 'spikes' && isLanding(at)) ||
    danger.some(({ at, chance }) => isCertain(chance) && isLanding(at))
  )
}
