import { courses, games } from '../../games/registry'
import { print, printJson } from './output'

export function listLevels({ json }: { json?: boolean }): void {
  // Bots play their game's own levels.
  const levels = [...games, ...courses.filter(({ bots }) => !bots)].flatMap((game) =>
    game.levels.map(({ id, title }) => ({ id, game: game.id, title })),
  )
  if (json) {
    printJson(levels)
    return
  }
  const width = Math.max(...levels.map(({ id }) => id.length))
  for (const { id, title } of levels) print(`${id.padEnd(width)}  ${title}\n`)
}
