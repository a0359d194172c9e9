import { itemAt } from '../../games/kit/lists'
import type { Course } from '../../games/kit/course'
import { courses, findCourse } from '../../games/registry'
import { FIRST_DEAL, type Deal } from '../../shared/bots'
import type { Input } from '../../shared/contract'
import type { CourseReplies } from '../../shared/course-calls'
import { countStars, packTrace } from '../../shared/programs'
import { decodeProgram } from '../formats/program-file'
import { Sandbox } from '../sandbox'
import { Attempt } from '../sandbox/attempt'
import { orRefuse, refuse } from './call-failure'
import type { Context } from './context'
import type { Handlers } from './handlers'

/** The calls of the workbench. */
export function createCourseHandlers({
  profileOf,
  emit,
}: Context): Pick<Handlers, keyof CourseReplies> {
  const sandbox = new Sandbox()
  let stopper = new AbortController()

  function levelOf(input: Input<'programVersions'>) {
    const course =
      findCourse(input.game) ?? refuse('bad-request', `There is no course "${input.game}".`)
    const level =
      course.levels.find(({ id }) => id === input.level) ??
      refuse('bad-request', `There is no level "${input.level}".`)
    return { course, level, notebook: profileOf(input).notebook(course) }
  }

  /** An unreadable notebook is refused, since it would look like an empty one. */
  function notebookOf(input: Input<'programVersions'>) {
    const { notebook } = levelOf(input)
    orRefuse(notebook.read())
    return notebook
  }

  return {
    courses: (input) =>
      courses.map((course) => {
        const notebook = profileOf(input).notebook(course)
        const contents = notebook.open()
        const levels = course.levels.map(({ id, title, chapter }) => {
          return { id, title, chapter, stars: notebook.page(id)?.stars ?? 0 }
        })
        return contents.ok
          ? { id: course.id, levels, latest: contents.value.latest, problem: null }
          : { id: course.id, levels, latest: null, problem: contents.error }
      }),

    openLevel(input) {
      const { course, level, notebook } = levelOf(input)
      const { setups, commands, ...teaching } = level
      const contents = input.own ? orRefuse(notebook.open()) : undefined
      const deal = contents?.deal && hasClass(course, contents.deal) ? contents.deal : FIRST_DEAL
      sandbox.start()
      return {
        ...teaching,
        commands: course.commands
          .filter(({ name }) => commands.includes(name))
          .map(({ name, kind, help, parameters }) => ({ name, kind, help, parameters })),
        starts: setups.map((setup) => new Attempt(course, setup, course.bots && deal).view),
        code: contents?.levels[level.id]?.code ?? null,
        deal,
      }
    },

    markLevel(input) {
      const notebook = notebookOf(input)
      if (input.as === 'begun') notebook.markBegun(input.level)
      else notebook.markOpened(input.level)
      return null
    },

    saveDraft({ code, base, cause, window, ...address }) {
      notebookOf(address).write(address.level, { code, base, cause })
      emit({ type: 'draft', ...address, code, window })
      return null
    },

    saveDeal(input) {
      notebookOf(input).chooseDeal(dealFor(levelOf(input).course, input.deal))
      return null
    },

    programVersions: (input) => notebookOf(input).versions(input.level),

    async runProgram(input) {
      const { course, level } = levelOf(input)
      const notebook = input.own ? notebookOf(input) : undefined
      const { code, watch } = input
      if (watch !== undefined && watch >= level.setups.length) {
        refuse('bad-request', `There is no attempt ${watch}.`)
      }
      const deal = input.deal && dealFor(course, input.deal)
      const verdict = await sandbox.check(
        { course: course.id, level, code, watch, deal },
        stopper.signal,
      )
      if (!verdict) refuse('stale', 'The program was stopped.')
      const stars = countStars(verdict.stars)
      const record = () => notebook?.recordRun(level.id, code, stars)
      // New stars are saved before they are shown. Any other run does not wait for the disk.
      if (notebook?.beatsRecord(level.id, stars)) record()
      else setImmediate(record)
      return { ...verdict, trace: verdict.trace && packTrace(verdict.trace) }
    },

    previewGame(input) {
      const { course, level } = levelOf(input)
      return new Attempt(course, itemAt(level.setups, 0), dealFor(course, input.deal)).view
    },

    async playGames(input) {
      const { course, level } = levelOf(input)
      const { code, games, ticket } = input
      const job = { course: course.id, level, code, games, deal: dealFor(course, input.deal) }
      const batch = await sandbox.playGames(
        job,
        (played, won) => emit({ type: 'batch-progress', ticket, played, won }),
        stopper.signal,
      )
      return batch ?? refuse('stale', 'The games were stopped.')
    },

    stopPrograms() {
      stopper.abort()
      stopper = new AbortController()
      return null
    },

    decodeProgram({ name, base64 }) {
      const code = decodeProgram(Buffer.from(base64, 'base64'))
      return code.ok ? code.value : refuse('refused', `${name} cannot be read: ${code.error}.`)
    },
  }
}

const hasClass = ({ bots }: Course, deal: Deal): boolean =>
  deal.class === undefined || (bots?.classes.some(({ id }) => id === deal.class) ?? false)

function dealFor(course: Course, deal: Deal): Deal {
  if (!course.bots) refuse('bad-request', `The course "${course.id}" has no seeds.`)
  if (!hasClass(course, deal)) refuse('bad-request', `There is no class "${deal.class}".`)
  return { ...deal, seed: deal.seed.normalize() }
}
