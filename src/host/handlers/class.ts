import { ok } from '../../base/result'
import { FIRST_CHOICE, USUAL_GAMES } from '../../shared/bots'
import type { ClassReplies } from '../../shared/class-calls'
import { fromBase64, toUtf8 } from '../../base/bytes'
import { describeFault } from '../formats/fault'
import { unpackProfile } from '../formats/profile-file'
import { decodeProgram } from '../formats/program-file'
import { markProgram } from '../jobs/mark-program'
import { Sandbox } from '../jobs/sandbox'
import { join } from '../storage/paths'
import { orRefuse, refuse } from '../call-failure'
import { bytesOf } from './carried-files'
import { choiceFor, levelOf } from './course-lookup'
import type { Handlers } from './handlers'
import { CODE_FOLDER } from '../saves/notebook'
import type { Ports } from '../ports'
import { folderOf, readerOf } from '../saves/profile-folder'
import { PupilMarker } from './pupil-marker'
import type { Roster } from '../saves/roster'
import type { RunningJobs } from '../jobs/running-jobs'
import { languageOfFile } from '../../shared/languages'

/** The table names the file itself. */
const DAMAGED_PROFILE = 'It is a profile that cannot be read'

/** The calls of the class check and the class table. */
export function createClassHandlers(
  { disk, startWorker }: Ports,
  roster: Roster,
  running: RunningJobs,
): Pick<Handlers, keyof ClassReplies> {
  // It is not the workbench's, so a program that the teacher opens never waits for the class.
  const sandbox = new Sandbox(startWorker)
  const marker = new PupilMarker(sandbox)

  return {
    markHandIn(input) {
      const { course, level } = levelOf(input)
      const code = orRefuse(decodeProgram(fromBase64(input.base64), input.name))
      const language = languageOfFile(input.name) ?? 'javascript'
      const series = course.bots && {
        choice: choiceFor(course, input.choice ?? FIRST_CHOICE),
        games: USUAL_GAMES,
      }
      return running.run(input.ticket, (signal) =>
        markProgram(sandbox, { course, level, series }, { code, language }, { signal }),
      )
    },

    markPlayer({ player, ticket }) {
      const { id, name } =
        roster.players.find((one) => one.id === player && !one.deleted) ??
        refuse('refused', 'That profile is no longer there.')
      const listed = disk.list(join(folderOf(id), CODE_FOLDER))
      const paths = listed.ok
        ? ok(listed.value.map((entry) => `${CODE_FOLDER}/${entry.name}`))
        : listed
      const profile = { name, paths, read: readerOf(disk, id) }
      return running.run(ticket, (signal) => marker.mark(profile, signal))
    },

    markProfile({ ticket, ...file }) {
      const unpacked = unpackProfile(bytesOf(file, 'profile'))
      if (!unpacked.ok) refuse('refused', describeFault(DAMAGED_PROFILE, unpacked.error))
      const { player, files } = unpacked.value
      const read = (path: string) => ok(files[path] === undefined ? null : toUtf8(files[path]))
      const profile = { name: player, paths: ok(Object.keys(files)), read }
      return running.run(ticket, (signal) => marker.mark(profile, signal))
    },
  }
}
