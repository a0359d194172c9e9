import { isEqual } from 'es-toolkit'
import { itemAt } from '../../base/lists'
import { courses, findCourse } from '../../games/registry'
import { FIRST_CHOICE } from '../../shared/bots'
import type { Input } from '../../shared/contract'
import type { CourseReplies } from '../../shared/course-calls'
import { countStars, packTrace } from '../../shared/programs'
import { fromBase64 } from '../../base/bytes'
import { decodeProgram } from '../formats/program-file'
import { Sandbox } from '../jobs/sandbox'
import { Attempt } from '../../judge/attempt'
import { orRefuse, refuse } from '../call-failure'
import type { Context } from './context'
import { choiceFor, hasClass } from './course-lookup'
import { fileStem } from '../saves/file-names'
import { library } from '../library'
import type { Handlers } from './handlers'
import type { RunningJobs } from '../jobs/running-jobs'
import { LANGUAGES, teachingIn } from '../../shared/languages'
import { pageName } from '../saves/notebook'

/** The calls of the workbench. */
export function createCourseHandlers(
  { profileOf, gameOf, levelOf, packs, emit, startWorker }: Context,
  running: RunningJobs,
): Pick<Handlers, keyof CourseReplies> {
  const sandbox = new Sandbox(startWorker)

  /** An unreadable notebook is refused, since it would look like an empty one. */
  function notebookOf(input: Input<'programVersions'>) {
    const notebook = profileOf(input).notebook(levelOf(input).course)
    orRefuse(notebook.read())
    return notebook
  }

  return {
    courses: (input) =>
      courses.map((course) => {
        const notebook = profileOf(input).notebook(course)
        const contents = notebook.open()
        const played = profileOf(input).playedLevel(course)
        const all = [
          ...packs.library.listCodeLevels(course),
          ...(played ? [{ id: played.id, title: played.title }] : []),
        ]
        const levels = all.map(({ id, ...listed }) => {
          return { id, ...listed, stars: notebook.stars(id) }
        })
        return contents.ok
          ? { id: course.id, levels, latest: contents.value.latest, problem: null }
          : { id: course.id, levels, latest: null, problem: contents.error }
      }),

    levelOfRun(input) {
      const [profile, game, course] = [profileOf(input), gameOf(input), findCourse(input.game)]
      const header = profile.runs.current(game)?.header
      if (!header || !course) return null
      const listed = packs.library.findCodeLevel(header.level ?? '')?.level
      const isPacked = packs.library.kindOf(game, header.level).kind === 'packed'
      const isListed = isPacked || isEqual(listed?.setups[0], header.setup)
      const played = isListed ? undefined : course.bots?.levelOf?.(header.setup)
      if (played) profile.notebook(course).keepPlayed(header.setup)
      return (played ?? listed)?.id ?? null
    },

    courseLevels: ({ game }) =>
      library.listCodeLevels(
        findCourse(game) ?? refuse('bad-request', `There is no course "${game}".`),
      ),

    openLevel(input) {
      const { course, level } = levelOf(input)
      const { id, setups, commands, ...teaching } = level
      const { language } = input
      const contents = input.own ? orRefuse(profileOf(input).notebook(course).open()) : undefined
      const choice =
        contents?.deal && hasClass(course, contents.deal) ? contents.deal : FIRST_CHOICE
      return {
        ...teachingIn(language, teaching),
        id,
        language,
        commands: course.commands
          .filter(({ name }) => commands.includes(name))
          .map(({ name, kind, help, parameters }) => ({
            name,
            kind,
            help: LANGUAGES[language].prose(help),
            parameters,
          })),
        starts: setups.map((setup) => new Attempt(course, setup, course.bots && choice).view),
        code: contents?.levels[pageName(input)]?.code ?? null,
        choice,
      }
    },

    async loadLanguage({ language }) {
      await sandbox.load(language)
      return null
    },

    markLevel(input) {
      const notebook = notebookOf(input)
      if (input.as === 'begun') notebook.markBegun(pageName(input))
      else notebook.markOpened(input.level)
      return null
    },

    countHints(input) {
      notebookOf(input).countHints(pageName(input), input.hints)
      return null
    },

    saveDraft({ code, base, cause, window, ...address }) {
      notebookOf(address).write(pageName(address), { code, base, cause })
      emit({ type: 'draft', ...address, code, window })
      return null
    },

    saveChoice(input) {
      notebookOf(input).chooseGame(choiceFor(levelOf(input).course, input.choice))
      return null
    },

    programVersions: (input) => notebookOf(input).versions(pageName(input)),

    async runProgram(input) {
      const { course, level } = levelOf(input)
      const notebook = input.own ? notebookOf(input) : undefined
      const { code, language, watch } = input
      if (watch !== undefined && watch >= level.setups.length) {
        refuse('bad-request', `There is no attempt ${watch}.`)
      }
      const choice = input.choice && choiceFor(course, input.choice)
      const verdict = await running.run(input.ticket, (signal) =>
        sandbox.check({ course: course.id, level, code, language, watch, choice }, signal),
      )
      const stars = countStars(verdict.stars)
      const record = () => {
        notebook?.recordRun(pageName(input), code, stars)
        // To watch another attempt of the same run is no new try.
        if (watch === undefined) notebook?.countRun(pageName(input))
      }
      // New stars are saved before they are shown. Any other run does not wait for the disk.
      if (notebook?.beatsRecord(pageName(input), stars)) record()
      else setTimeout(record)
      return { ...verdict, trace: verdict.trace && packTrace(verdict.trace) }
    },

    previewGame(input) {
      const { course, level } = levelOf(input)
      return new Attempt(course, itemAt(level.setups, 0), choiceFor(course, input.choice)).view
    },

    playGames(input) {
      const { course, level } = levelOf(input)
      const { code, language, games, ticket } = input
      const job = {
        course: course.id,
        level,
        code,
        language,
        games,
        choice: choiceFor(course, input.choice),
      }
      const report = (played: number, won: number) =>
        emit({ type: 'batch-progress', ticket, played, won })
      return running.run(ticket, (signal) => sandbox.playGames(job, report, signal))
    },

    stopProgram({ ticket }) {
      running.stop(ticket)
      return null
    },

    nameProgram({ owner, level, language }) {
      const [pupil, task] = [fileStem(owner), fileStem(level)]
      // A program that was saved once and handed in has the level in its name already.
      return (pupil.endsWith(task) ? pupil : `${pupil}-${task}`) + LANGUAGES[language].extension
    },

    decodeProgram({ name, base64 }) {
      const code = decodeProgram(fromBase64(base64), name)
      return code.ok ? code.value : refuse('refused', `${name} cannot be opened. ${code.error}`)
    },
  }
}
