import { LIMITS } from '../limits'
import type { State } from '../state'

/** The player's own move takes about as long to work out as this many enemies' moves. */
const PLAYER_STEPS = 3

/**
 * The work that one question may take, shared between its searches. It is a count, so a room that is
 * refused on one machine is refused on all, and it grows with a position's size, so it bounds memory too.
 */
export class Budget {
  constructor(private steps: number = LIMITS.searchSteps) {}

  /** Pays for trying so many moves from a position, and says whether there was enough left. */
  pay({ enemies, used, crates }: State, moves: number): boolean {
    this.steps -= moves * (PLAYER_STEPS + enemies.length + used.length + crates.length)
    return this.steps >= 0
  }
}
