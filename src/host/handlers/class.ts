import { fromBase64, toBase64 } from '../../base/bytes'
import { FIRST_CHOICE, USUAL_GAMES } from '../../shared/bots'
import type { ClassReplies, PupilAddress } from '../../shared/class-calls'
import { dayOf } from '../../shared/class/marks'
import { FILE_KINDS } from '../../shared/files'
import { orRefuse, refuse } from '../call-failure'
import { Classroom } from '../class/classroom'
import { withoutContents } from '../class/kept-files'
import { PupilMarker } from '../class/pupil-marker'
import { openHandIn, versionsOf, workOfHandIn, workOfPlayer } from '../class/pupil-work'
import type { PupilWork } from '../class/pupil-work'
import { syllabusesOf } from '../class/syllabuses'
import { packProfile } from '../formats/profile-file'
import { markProgram } from '../jobs/mark-program'
import type { RunningJobs } from '../jobs/running-jobs'
import { Sandbox } from '../jobs/sandbox'
import { fileStem } from '../saves/file-names'
import { CODE_FOLDER, pageName } from '../saves/notebook'
import { collectFiles } from '../saves/profile-folder'
import type { Roster } from '../saves/roster'
import type { Disk } from '../storage/disk'
import { createCommentHandlers } from './comments'
import type { Context } from './context'
import { choiceFor } from './course-lookup'
import type { Handlers } from './handlers'

const GONE = 'It is no longer there.'

/** The calls of the class screen, and of a pupil who hands in. */
export function createClassHandlers(
  context: Context,
  disk: Disk,
  roster: Roster,
  running: RunningJobs,
): Pick<Handlers, keyof ClassReplies> {
  // It is not the workbench's, so a program that the teacher opens never waits for the class.
  const sandbox = new Sandbox(context.startWorker)
  const marker = new PupilMarker(sandbox)
  const classroom = new Classroom(disk)

  const present = () => roster.players.filter(({ deleted }) => !deleted)
  const playerOf = (id: string) => present().find((one) => one.id === id) ?? refuse('refused', GONE)

  function workOf({ from, id }: PupilAddress): PupilWork {
    if (from === 'computer') return workOfPlayer(disk, playerOf(id))
    const file = classroom.files().find(id)
    if (file?.kind !== 'profile') refuse('refused', GONE)
    return workOfHandIn(orRefuse(openHandIn(fromBase64(file.base64))))
  }

  return {
    ...createCommentHandlers(context, roster, classroom),

    openClass() {
      const problems = classroom.files().read()
      const { place, comments } = classroom.notes().value
      const delivered = present().flatMap(({ id }) =>
        classroom.received(id).value.comments.map((comment) => ({ ...comment, pupil: id })),
      )
      return {
        files: classroom.files().all.map(withoutContents),
        comments: [...comments, ...delivered],
        place,
        syllabuses: syllabusesOf(context.packs.library),
        problems,
      }
    },

    saveClassPlace({ place }) {
      classroom.notes().change((notes) => ({ ...notes, place }))
      return null
    },

    addToClass: ({ files }) => orRefuse(classroom.files().add(files)).map(withoutContents),

    removeFromClass({ file }) {
      classroom.files().remove(file)
      return null
    },

    clearClass() {
      orRefuse(classroom.files().clear())
      classroom.notes().change((notes) => ({ ...notes, comments: [] }))
      return null
    },

    markPupil({ pupil, ticket }) {
      const work = workOf(pupil)
      return running.run(ticket, (signal) => marker.mark(work, context.packs.library, signal))
    },

    markProgram(input) {
      const { course, level } = context.levelOf(input)
      const file = classroom.files().find(input.file)
      if (file?.kind !== 'program') refuse('refused', GONE)
      const { code, language } = file
      const series = course.bots && {
        choice: choiceFor(course, input.choice ?? FIRST_CHOICE),
        games: USUAL_GAMES,
      }
      return running.run(input.ticket, (signal) =>
        markProgram(sandbox, { course, level, series }, { code, language }, { signal }),
      )
    },

    pupilVersions(input) {
      const page = workOf(input.pupil).pages.get(pageName(input))
      return page ? versionsOf(page) : []
    },

    handIn(input) {
      const { id, name } = playerOf(context.profileOf(input).id)
      const collected = collectFiles(disk, id, `${CODE_FOLDER}/`)
      if (!collected.ok) refuse('refused', `Your work cannot be handed in. ${collected.error}`)
      const { files, warnings } = collected.value
      const saved = new Date().toISOString()
      return {
        name: `${fileStem(name)}-${dayOf(saved)}.${FILE_KINDS.profile.extension}`,
        base64: toBase64(packProfile({ player: name, saved, files })),
        warnings,
      }
    },
  }
}
