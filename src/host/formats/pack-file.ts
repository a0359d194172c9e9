import { z } from 'zod'
import { fail, ok, type Result } from '../../base/result'
import { validate, type Problem } from '../../base/schemas'
import { listOf, quoted } from '../../base/words'
import { courses } from '../../games/registry'
import { oversized } from '../../shared/files'
import { MAX_PACK_LEVELS, PACK_MARK, type Pack, type PackedLevel } from '../../shared/packs'
import { describeFault, isRecord } from './fault'
import { parseDocument } from './json'
import { migrate, versionOf } from './versions'

const MAX_ID_LENGTH = 100

function idSchema(owner: string, sample: string) {
  const error = `${owner} needs an "id": text of up to ${MAX_ID_LENGTH} characters, such as "${sample}".`
  return z.string({ error }).min(1, error).max(MAX_ID_LENGTH, error).normalize()
}

/** Every level that people play can also be programmed, so the courses know all the formats. */
const FORMATS = new Map(
  courses.flatMap(({ id, levelFormat }) => (levelFormat ? [[id, levelFormat] as const] : [])),
)

const headingSchema = z.object(
  {
    // Saved code goes by its level's id, with an `@` before the language.
    id: idSchema('A level in a pack', '1').regex(/^[^@]*$/, 'A level’s id cannot have "@" in it.'),
    game: z.enum([...FORMATS.keys()], {
      error: () => `Its "game" must be ${listOf([...FORMATS.keys()].map(quoted), 'or')}.`,
    }),
  },
  { error: 'A level is an object with an "id" and a "game".' },
)

/** Checks one level of a pack. It stays as it was written, but always has a title. */
export function checkLevel(written: unknown): Result<PackedLevel, Problem[]> {
  const heading = validate(headingSchema, written)
  if (!heading.ok) return heading
  const file = migrate('level', { format: versionOf('level'), ...(written as object) })
  if (!file.ok) return fail([{ path: ['format'], message: file.error.message }])
  const checked = validate(FORMATS.get(heading.value.game)?.schema ?? z.never(), file.value)
  if (!checked.ok) return checked
  const { title } = checked.value as Pick<PackedLevel, 'title'>
  return ok({ ...file.value, ...heading.value, title })
}

/** Such as `Level 2 ("Two cones", id "cones")`. */
function nameLevel(written: unknown, index: number): string {
  const { title, id } = isRecord(written) ? written : {}
  const names = [
    typeof title === 'string' ? quoted(title) : [],
    typeof id === 'string' ? `id ${quoted(id)}` : [],
  ].flat()
  return `Level ${index + 1}${names.length > 0 ? ` (${names.join(', ')})` : ''}`
}

function checkLevels(written: unknown[], context: z.RefinementCtx): PackedLevel[] {
  const levels: PackedLevel[] = []
  for (const [index, each] of written.entries()) {
    const level = checkLevel(each)
    const twin = level.ok ? levels.findIndex(({ id }) => id === level.value.id) : -1
    if (level.ok && twin < 0) {
      levels.push(level.value)
      continue
    }
    const clash = { path: ['id'], message: `Level ${twin + 1} has the same id.` }
    const { path, message } = (level.ok ? undefined : level.error[0]) ?? clash
    const named = `${nameLevel(each, index)}: ${message}`
    context.addIssue({ code: 'custom', path: [index, ...path], message: named })
    break
  }
  return levels
}

const COUNT_ERROR = `A pack holds 1 to ${MAX_PACK_LEVELS} levels.`

/** A pack without its `format`. */
export const packSchema: z.ZodType<Pack> = z
  .strictObject({
    id: idSchema('A pack', 'week-3').refine(
      (id) => !id.includes(PACK_MARK),
      `A pack’s id cannot have "${PACK_MARK}" in it.`,
    ),
    title: z.string().optional(),
    chapters: z
      .array(
        z.strictObject({
          title: z.string(),
          about: z.string().optional(),
          optional: z.boolean().optional(),
        }),
      )
      .max(MAX_PACK_LEVELS)
      .optional(),
    ending: z.string().optional(),
    levels: z
      .array(z.unknown(), { error: 'A pack needs "levels": a list of levels.' })
      .min(1, COUNT_ERROR)
      .max(MAX_PACK_LEVELS, COUNT_ERROR)
      .transform(checkLevels),
  })
  .transform(({ title, ...pack }) => ({ ...pack, title: title?.trim() ? title : pack.id }))

/** Reads a `.turnstone-pack`. A failure is a sentence that names the file, the level and the cause. */
export function readPack(name: string, bytes: Uint8Array): Result<Pack, string> {
  const tooLarge = oversized(name, bytes.length, 'pack')
  if (tooLarge) return fail(tooLarge)
  const pack = parseDocument(bytes, { kind: 'pack', schema: packSchema })
  return pack.ok ? pack : fail(describeFault(name, pack.error))
}
