import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './folders'

/** A game's example bots, from naive to strong. */
export const exampleFiles = (game) =>
  readdirSync(join(ROOT, 'examples', game))
    .sort()
    .map((name) => join(ROOT, 'examples', game, name))

export const examples = (game) => exampleFiles(game).map((file) => readFileSync(file, 'utf8'))

/** Its answers differ from game to game, so it cannot be played from memory. */
export const LOOKING_BOT = `while (true) {
  const { player, exit } = look()
  if (player.column < exit.column) moveRight()
  else moveDown()
}`
