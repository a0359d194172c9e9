import { escape } from './escape'
import type { Game, Level } from './kit/game'
import { labyrinth } from './labyrinth'

export const games: readonly Game[] = [escape, labyrinth]

export const findGame = (id: string): Game | undefined => games.find((game) => game.id === id)

export function findLevel(game: Game, id: string): Level | undefined {
  return game.levels.find((level) => level.id === id)
}
