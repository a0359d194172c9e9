import { z } from 'zod'
import type { Game } from '../../games/kit/game'
import { fail, ok, type Result } from '../../games/kit/result'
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
  const named = parseJsonFile(bytes, LEVEL_FORMAT, z.object({ game: z.unknown() }))
  if (!named.ok) return fail(describeFault(name, named.error))

  const readers = games.flatMap((game) =>
    game.levelFileSchema ? { game, schema: game.levelFileSchema } : [],
  )
  // A file that names none of them gets the first one's complaint, which says what it must name.
  const reader = readers.find(({ game }) => game.id === named.value.game) ?? readers[0]
  if (!reader) return fail(`${name} cannot be read: this game has no level files.`)
  const setup = parseJsonFile(bytes, LEVEL_FORMAT, reader.schema)
  return setup.ok
    ? ok({ game: reader.game, setup: setup.value })
    : fail(describeFault(name, setup.error))
}
