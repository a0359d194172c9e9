import { courses, games } from '../../games/registry'
import { library } from '../../host/library'
import type { PackedLevel } from '../../shared/packs'
import { readPackFile } from './level-files'
import { print, printJson } from './output'

export async function listLevels(
  pack: string | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  const found = pack === undefined ? builtInLevels() : (await readPackFile(pack)).levels
  const levels = found.map(({ id, game, title }) => ({ id, game, title }))
  if (json) {
    printJson(levels)
    return
  }
  const width = Math.max(...levels.map(({ id }) => id.length))
  for (const { id, title } of levels) print(`${oneLine(id).padEnd(width)}  ${oneLine(title)}\n`)
}

/** A pack's words must not break the list's lines, or give the terminal orders. */
const oneLine = (text: string): string => text.replace(/\p{Cc}/gu, ' ')

const builtInLevels = (): PackedLevel[] =>
  [
    ...games.map((game) => ({ game: game.id, levels: library.levels(game) })),
    // Bots play their game's own levels.
    ...courses
      .filter(({ bots }) => !bots)
      .map((course) => ({ game: course.id, levels: library.listCodeLevels(course) })),
  ].flatMap(({ game, levels }) => levels.map(({ id, title }) => ({ id, game, title })))
