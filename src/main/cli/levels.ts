import { courses, games } from '../../games/registry'
import { library } from '../../host/library'
import { print, printJson } from './output'

export function listLevels({ json }: { json?: boolean }): void {
  const levels = [
    ...games.map((game) => ({ game: game.id, levels: library.levels(game) })),
    // Bots play their game's own levels.
    ...courses
      .filter(({ bots }) => !bots)
      .map((course) => ({ game: course.id, levels: library.codeLevels(course) })),
  ].flatMap(({ game, levels }) => levels.map(({ id, title }) => ({ id, game, title })))
  if (json) {
    printJson(levels)
    return
  }
  const width = Math.max(...levels.map(({ id }) => id.length))
  for (const { id, title } of levels) print(`${id.padEnd(width)}  ${title}\n`)
}
