import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './folders'

/** A game's example bots, from naive to strong. */
export const exampleFiles = (game, extension = '.js') =>
  readdirSync(join(ROOT, 'examples', game))
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => join(ROOT, 'examples', game, name))

export const examples = (game, extension) =>
  exampleFiles(game, extension).map((file) => readFileSync(file, 'utf8'))

/** Its answers differ from game to game, so it cannot be played from memory. */
export const LOOKING_BOT = `while (true) {
  const { player, exit } = look()
  if (player.column < exit.column) moveRight()
  else moveDown()
}`
