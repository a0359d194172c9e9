import { neighbour, opposite, sameCell, type Cell, type Heading } from '../kit/grid'
import { hasCrate, isShut, tileNow, type Action, type Piece, type State } from './state'
import { placeOf } from './tiles'

const headingOf = ({ player }: State, action: Action): Heading =>
  action === 'keep' ? player.heading : action

/** The player turns round at a wall, a pit, a shut gate, a door without a key, or a crate that is stuck. */
export function movePlayer(state: State, action: Action): Piece {
  const { at } = state.player
  const heading = headingOf(state, action)
  const ahead = neighbour(at, heading)
  return playerMayEnter(state, ahead, heading)
    ? { at: ahead, heading }
    : { at, heading: opposite(heading) }
}

function playerMayEnter(state: State, cell: Cell, heading: Heading): boolean {
  const tile = tileNow(state, cell)
  if (tile === 'wall' || tile === 'pit') return false
  if (hasCrate(state, cell)) return crateMayEnter(state, neighbour(cell, heading))
  if (tile === 'gate') return !isShut(state, cell)
  return tile !== 'door' || state.keys > 0
}

/** A crate slides onto a cell that is clear, or drops into a pit. It never covers the exit. */
function crateMayEnter(state: State, cell: Cell): boolean {
  const tile = tileNow(state, cell)
  const isClear =
    tile === 'gate' ? !isShut(state, cell) : tile === 'floor' || tile === 'plate' || tile === 'pit'
  return (
    isClear &&
    !hasCrate(state, cell) &&
    !sameCell(cell, state.room.exit) &&
    !state.enemies.some(({ at }) => sameCell(at, cell))
  )
}

/** The cell to which a move pushes a crate, if it pushes one. */
export function pushedTo(state: State, action: Action): Cell | null {
  if (state.crates.length === 0) return null
  const { at, heading } = movePlayer(state, action)
  return hasCrate(state, at) ? neighbour(at, heading) : null
}

/**
 * The room in which the enemies make their moves. A sliding crate blocks both the cell that it leaves
 * and the one that it comes to. So a push is always safe, and the danger shown holds for every move.
 */
export function asEnemiesFindIt(state: State, action: Action): State {
  const target = pushedTo(state, action)
  return target ? { ...state, crates: [...state.crates, placeOf(state.room, target)] } : state
}
