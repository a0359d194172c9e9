import { z } from 'zod'
import type { Game } from '../../games/kit/game'
import { itemAt } from '../../base/lists'
import { fail, ok, type Result } from '../../base/result'
import { listOf, quoted } from '../../base/words'
import { findCourse } from '../../games/registry'
import { oversized } from '../../shared/files'
import { describeFault } from './fault'
import { parseJsonFile } from './json'

export const LEVEL_FORMAT = 1

/** Reads a level file for whichever of the games it names. */
export function readLevelFile(
  name: string,
  bytes: Uint8Array,
  games: readonly Game[],
): Result<{ game: Game; setup: unknown }, string> {
  const tooLarge = oversized(name, bytes.length, 'level')
  if (tooLarge) return fail(tooLarge)
  const readers = games.flatMap((game) =>
    game.levelFileSchema ? { game, schema: game.levelFileSchema } : [],
  )
  const ids = readers.map(({ game }) => game.id)
  const error = ({ input }: { input?: unknown }) => whyNotAmong(ids, input)
  const named = parseJsonFile(bytes, LEVEL_FORMAT, z.object({ game: z.enum(ids, { error }) }))
  if (!named.ok) return fail(describeFault(name, named.error))

  const reader = itemAt(readers, ids.indexOf(named.value.game))
  const setup = parseJsonFile(bytes, LEVEL_FORMAT, reader.schema)
  return setup.ok
    ? ok({ game: reader.game, setup: setup.value })
    : fail(describeFault(name, setup.error))
}

function whyNotAmong(ids: readonly string[], game: unknown): string {
  const choices = listOf(ids.map(quoted), 'or')
  if (typeof game !== 'string') return `A level needs a "game", which here must be ${choices}.`
  return findCourse(game)
    ? `This is a level of ${quoted(game)}, which is for programs: turnstone run PROGRAM --level FILE.`
    : `"game" must be exactly ${choices}, and is ${quoted(game)}.`
}
