import { z } from 'zod'
import type { LevelFormat } from '../../games/kit/game'
import { itemAt } from '../../base/lists'
import { fail, ok, type Result } from '../../base/result'
import { listOf, quoted } from '../../base/words'
import { findCourse } from '../../games/registry'
import { oversized } from '../../shared/files'
import { describeFault } from './fault'
import { parseJsonFile } from './json'

/** A game or a course. */
interface Owner<Compiled> {
  readonly id: string
  readonly levelFormat?: LevelFormat<Compiled>
}

/** Reads and compiles a level file, for whichever of the games or courses it names. */
export function readLevelFile<Compiled, Of extends Owner<Compiled>>(
  name: string,
  bytes: Uint8Array,
  owners: readonly (Of & Owner<Compiled>)[],
): Result<{ owner: Of; level: Compiled }, string> {
  const tooLarge = oversized(name, bytes.length, 'level')
  if (tooLarge) return fail(tooLarge)
  const readers = owners.flatMap((owner) =>
    owner.levelFormat ? { owner, format: owner.levelFormat } : [],
  )
  const ids = readers.map(({ owner }) => owner.id)
  const error = ({ input }: { input?: unknown }) => whyNotAmong(ids, input)
  const named = parseJsonFile(bytes, {
    kind: 'level',
    schema: z.object({ game: z.enum(ids, { error }) }),
  })
  if (!named.ok) return fail(describeFault(name, named.error))

  const { owner, format } = itemAt(readers, ids.indexOf(named.value.game))
  const file = parseJsonFile(bytes, { kind: 'level', schema: format.schema })
  return file.ok
    ? ok({ owner, level: format.compile(file.value) })
    : fail(describeFault(name, file.error))
}

function whyNotAmong(ids: readonly string[], game: unknown): string {
  const choices = listOf(ids.map(quoted), 'or')
  if (typeof game !== 'string') return `A level needs a "game", which here must be ${choices}.`
  return findCourse(game)?.levelFormat
    ? `This is a level of ${quoted(game)}, which is for programs: turnstone run PROGRAM --level FILE.`
    : `"game" must be exactly ${choices}, and is ${quoted(game)}.`
}
