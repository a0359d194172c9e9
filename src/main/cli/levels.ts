import { courses, games } from '../../games/registry'
import { print, printJson } from './output'

export function listLevels({ json }: { json?: boolean }): void {
  const levels = [...games, ...courses].flatMap((game) =>
    game.levels.map(({ id, title }) => ({ id, game: game.id, title })),
  )
  if (json) {
    printJson(levels)
    return
  }
  const width = Math.max(...levels.map(({ id }) => id.length))
  for (const { id, title } of levels) print(`${id.padEnd(width)}  ${title}\n`)
}
