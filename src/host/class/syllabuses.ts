import { courses } from '../../games/registry'
import type { Syllabus } from '../../shared/class-calls'
import type { Library } from '../library'

/** The tables that a class's work is shown in: the course, each pack, and then the bots. */
export const syllabusesOf = (library: Library): Syllabus[] =>
  courses
    .flatMap((course) =>
      [undefined, ...library.addedPacks].map((pack) => ({
        id: pack ? `${course.id} ${pack.id}` : course.id,
        game: course.id,
        title: pack?.title,
        levels: library.listCodeLevels(course).filter((level) => level.pack === pack?.id),
        hasStars: !course.bots,
      })),
    )
    .filter(({ levels }) => levels.length > 0)
    .sort((a, b) => Number(b.hasStars) - Number(a.hasStars))
