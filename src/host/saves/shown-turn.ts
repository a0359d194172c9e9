import type { Facts, Game } from '../../games/kit/game'

/** The number that the window shows for the turn after so many actions. */
export const shownTurn = (game: Game, facts: Facts, actions: number): number =>
  Math.max(0, actions - (game.setupActions?.(facts) ?? 0))
