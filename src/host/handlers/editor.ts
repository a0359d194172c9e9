import { z } from 'zod'
import { fromBase64, toBase64, toUtf8 } from '../../base/bytes'
import type { Course } from '../../games/kit/course'
import { courses, findCourse } from '../../games/registry'
import { withProgram, type DraftLevel } from '../../shared/drafts'
import type { EditorReplies } from '../../shared/editor-calls'
import { FILE_HEAD_BYTES, FILE_KINDS } from '../../shared/files'
import { PACK_MARK } from '../../shared/packs'
import { orRefuse, refuse, valid } from '../call-failure'
import { kindOf } from '../formats/file-kind'
import { parseJsonFile, toText } from '../formats/json'
import { readLevelFile } from '../formats/level-file'
import { checkLevel, readPack } from '../formats/pack-file'
import { LevelProver } from '../jobs/prove-level'
import type { RunningJobs } from '../jobs/running-jobs'
import { fileName } from '../saves/file-names'
import { bytesOf } from './carried-files'
import type { Context } from './context'
import type { Handlers } from './handlers'

/** No pack has an empty id, so no other level has this one. */
const TRIAL_ID = `${PACK_MARK}trial`

/** The calls of the level editor. */
export function createEditorHandlers(
  context: Context,
  running: RunningJobs,
): Pick<Handlers, keyof EditorReplies> {
  const { profileOf } = context
  const prover = new LevelProver(context.startWorker)

  return {
    packDrafts: (input) => profileOf(input).drafts.all,

    savePackDraft({ base, profile, ...draft }) {
      profileOf({ profile }).drafts.save(draft, base)
      return null
    },

    deletePackDraft(input) {
      profileOf(input).drafts.files.remove(input.name)
      return null
    },

    readLevels(file) {
      const bytes = fromBase64(file.base64)
      const kind = kindOf(file.name, bytes.subarray(0, FILE_HEAD_BYTES))
      if (kind !== 'level' && kind !== 'course-level') {
        return { pack: orRefuse(readPack(file.name, bytesOf(file, 'pack'))) }
      }
      orRefuse(readLevelFile(file.name, bytes, courses))
      const written = parseJsonFile(bytes, { kind: 'level', schema: z.looseObject({}) })
      return { level: valid(checkLevel({ ...(written.ok && written.value), id: 'file' })) }
    },

    sketchLevel: ({ level }) => valid(courseOf(level).editing.sketch(level)),

    proveLevel: ({ level, ticket }) =>
      running.run(ticket, (signal) => prover.prove(courseOf(level), level, signal)),

    tryLevel(input) {
      const file = valid(checkLevel(input.level))
      const course = courseOf(file)
      const { levelFormat } = course
      const level = levelFormat.compile(levelFormat.schema.parse({ ...file, id: TRIAL_ID }))
      profileOf(input).trial = { course, level }
      return TRIAL_ID
    },

    exportPack({ pack, withSolutions }) {
      const levels = pack.levels.map((level) =>
        withSolutions ? level : withProgram(level, 'solution'),
      )
      const name = fileName(pack.title, FILE_KINDS.pack.extension)
      const bytes = toUtf8(toText('pack', { ...pack, levels }))
      // Nothing leaves that a pupil could not open.
      orRefuse(readPack(name, bytes))
      return { name, base64: toBase64(bytes), warnings: [] }
    },
  }
}

type EditableCourse = Course & Required<Pick<Course, 'editing' | 'levelFormat'>>

function courseOf({ game }: DraftLevel): EditableCourse {
  const course = findCourse(game)
  return isEditable(course) ? course : refuse('bad-request', `"${game}" has no level editor.`)
}

const isEditable = (course?: Course): course is EditableCourse =>
  course?.editing !== undefined && course.levelFormat !== undefined
