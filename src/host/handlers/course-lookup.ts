import type { CodeLevel, Course } from '../../games/kit/course'
import { findCourse } from '../../games/registry'
import type { GameChoice } from '../../shared/programs'
import { overlongSeed } from '../../shared/seeds'
import { refuse } from '../call-failure'
import { library as builtIn } from '../library'

/** Finds the level that a call names, or refuses the call. */
export function levelOf(
  input: { game: string; level: string },
  library = builtIn,
): {
  course: Course
  level: CodeLevel
} {
  const course =
    findCourse(input.game) ?? refuse('bad-request', `There is no course "${input.game}".`)
  const found = library.findCodeLevel(input.level)
  return found?.course === course
    ? found
    : refuse('bad-request', `There is no level "${input.level}".`)
}

export const hasClass = ({ bots }: Course, choice: GameChoice): boolean =>
  choice.class === undefined || (bots?.classes.some(({ id }) => id === choice.class) ?? false)

export function choiceFor(course: Course, choice: GameChoice): GameChoice {
  if (!course.bots) refuse('bad-request', `The course "${course.id}" has no seeds.`)
  if (!hasClass(course, choice)) refuse('bad-request', `There is no class "${choice.class}".`)
  const tooLong = overlongSeed(choice.seed)
  if (tooLong) refuse('bad-request', tooLong)
  return { ...choice, seed: choice.seed.normalize() }
}
