import { startRun } from '../../games/kit/run'
import { courses, findCourse } from '../../games/registry'
import type { Input } from '../../shared/contract'
import type { CourseEvent, CourseReplies } from '../../shared/course-calls'
import { countStars } from '../../shared/programs'
import { decodeProgram } from '../formats/program-file'
import { Sandbox } from '../sandbox'
import { refuse } from './call-failure'
import type { Handlers } from './handlers'
import type { Profile } from './profile'

/** The calls of the workbench. */
export function createCourseHandlers(
  profileOf: (input: Input<'courses'>) => Profile,
  emit: (event: CourseEvent) => void,
): Pick<Handlers, keyof CourseReplies> {
  const sandbox = new Sandbox()
  void emit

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
      const { rules } = course
      const page = notebook.page(level.id)
      void sandbox.rehearse({ course: course.id, level })
      return {
        ...teaching,
        commands: course.commands
          .filter(({ name }) => commands.includes(name))
          .map(({ name, kind, help, parameters }) => ({ name, kind, help, parameters })),
        starts: setups.map((setup) => rules.view(startRun(rules, setup, '').state)),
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
      const verdict = await sandbox.check({ course: course.id, level, code, watch })
      // A runaway takes its worker with it.
      void sandbox.rehearse({ course: course.id, level })
      if (!verdict) refuse('stale', 'The program was stopped.')
      // After the reply, so that the first step does not wait for the disk.
      if (input.own) setImmediate(() => notebook.award(level.id, countStars(verdict.stars)))
      return verdict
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
