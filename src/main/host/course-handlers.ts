import { itemAt } from '../../games/kit/lists'
import type { Course } from '../../games/kit/course'
import { courses, findCourse } from '../../games/registry'
import { FIRST_DEAL, type Deal } from '../../shared/bots'
import type { Input } from '../../shared/contract'
import type { CourseEvent, CourseReplies } from '../../shared/course-calls'
import { countStars, packTrace } from '../../shared/programs'
import { decodeProgram } from '../formats/program-file'
import { Sandbox } from '../sandbox'
import { Attempt } from '../sandbox/attempt'
import { refuse } from './call-failure'
import type { Handlers } from './handlers'
import type { Profile } from './profile'

/** The calls of the workbench. */
export function createCourseHandlers(
  profileOf: (input: Input<'courses'>) => Profile,
  emit: (event: CourseEvent) => void,
): Pick<Handlers, keyof CourseReplies> {
  const sandbox = new Sandbox()

  function levelOf(input: Input<'openLevel'>) {
    const course =
      findCourse(input.game) ?? refuse('bad-request', `There is no course "${input.game}".`)
    const level =
      course.levels.find(({ id }) => id === input.level) ??
      refuse('bad-request', `There is no level "${input.level}".`)
    return { course, level, notebook: profileOf(input).notebook(course) }
  }

  return {
    courses: (input) =>
      courses.map((course) => {
        const notebook = profileOf(input).notebook(course)
        const levels = course.levels.map(({ id, title, chapter }) => {
          return { id, title, chapter, stars: notebook.page(id)?.stars ?? 0 }
        })
        return { id: course.id, levels, latest: notebook.latest }
      }),

    openLevel(input) {
      const { course, level, notebook } = levelOf(input)
      const { setups, commands, ...teaching } = level
      const page = notebook.page(level.id)
      void sandbox.rehearse({ course: course.id, level })
      return {
        ...teaching,
        commands: course.commands
          .filter(({ name }) => commands.includes(name))
          .map(({ name, kind, help, parameters }) => ({ name, kind, help, parameters })),
        starts: setups.map((setup) => new Attempt(course, setup, course.bots && FIRST_DEAL).view),
        draft: page ? { code: page.code, replaced: page.replaced } : null,
      }
    },

    saveDraft(input) {
      levelOf(input).notebook.write(input.level, input.draft)
      return null
    },

    async runProgram(input) {
      const { course, level, notebook } = levelOf(input)
      const { code, watch } = input
      if (watch !== undefined && watch >= level.setups.length) {
        refuse('bad-request', `There is no attempt ${watch}.`)
      }
      const deal = input.deal && dealFor(course, input.deal)
      const verdict = await sandbox.check({ course: course.id, level, code, watch, deal })
      // A runaway takes its worker with it.
      void sandbox.rehearse({ course: course.id, level })
      if (!verdict) refuse('stale', 'The program was stopped.')
      // After the reply, so that the first step does not wait for the disk.
      if (input.own) setImmediate(() => notebook.award(level.id, countStars(verdict.stars)))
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
      const batch = await sandbox.playGames(job, (played, won) =>
        emit({ type: 'batch-progress', ticket, played, won }),
      )
      return batch ?? refuse('stale', 'The games were stopped.')
    },

    stopPrograms() {
      sandbox.cancel()
      return null
    },

    decodeProgram({ name, base64 }) {
      const code = decodeProgram(Buffer.from(base64, 'base64'))
      return code.ok ? code.value : refuse('refused', `${name} cannot be read: ${code.error}.`)
    },
  }
}

function dealFor({ id, bots }: Course, deal: Deal): Deal {
  if (!bots) refuse('bad-request', `The course "${id}" has no seeds.`)
  if (deal.class !== undefined && !bots.classes.some((known) => known.id === deal.class)) {
    refuse('bad-request', `There is no class "${deal.class}".`)
  }
  return { ...deal, seed: deal.seed.normalize() }
}
