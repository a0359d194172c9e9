import type { Action, View } from '../../games/escape/rules'
import type { Cell } from '../../games/kit/grid'
import { DIRECTIONS } from './layout'

/** Chances that add up to 1 may fall short of it by rounding. */
const CERTAIN = 1 - 1e-9

const same = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1]

const thingAt = ({ things }: View, cell: Cell) => things.find(({ at }) => same(at, cell))?.tile

function isBlocked(view: View, cell: Cell): boolean {
  const [row, column] = cell
  const inside = row >= 0 && row < view.rows && column >= 0 && column < view.columns
  const locked = thingAt(view, cell) === 'door' && view.keys === 0
  return !inside || locked || view.tiles[row]?.[column] === '#'
}

/** Whether the board shows that a move ends on spikes, or where an enemy is sure to be. */
export function endsInDanger(view: View, action: Action): boolean {
  const { at, heading } = view.player
  const { x, y } = DIRECTIONS[action === 'keep' ? heading : action]
  const ahead: Cell = [at[0] + y, at[1] + x]
  const end = isBlocked(view, ahead) ? at : ahead
  return (
    thingAt(view, end) === 'spikes' ||
    view.danger.some(({ at, chance }) => chance > CERTAIN && same(at, end))
  )
}
