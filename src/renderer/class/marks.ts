import type { Pupil } from '../../shared/player-calls'
import type { CourseSummary } from '../../shared/programs'

/** The columns of the table. Bots earn no stars, so there is only their code to show. */
export interface Syllabus {
  readonly levels: CourseSummary['levels']
  readonly hasStars: boolean
}

export const totalNames = ({ hasStars }: Syllabus): string[] =>
  hasStars ? ['Passed', 'Stars'] : ['Begun']

export function totalsOf({ work }: Pupil, { levels, hasStars }: Syllabus): number[] {
  const stars = levels.flatMap(({ id }) => work[id]?.stars ?? [])
  if (!hasStars) return [stars.length]
  return [stars.filter(Boolean).length, stars.reduce((sum, count) => sum + count, 0)]
}

/** The table as a spreadsheet holds it. A level that was never begun is left empty. */
export function rowsOf(pupils: readonly Pupil[], syllabus: Syllabus): (string | number)[][] {
  const { levels, hasStars } = syllabus
  const markOf = (work?: { stars: number }) => (work ? (hasStars ? work.stars : 'begun') : '')
  return [
    ['Pupil', ...levels.map(({ id, title }) => `${id} ${title}`), ...totalNames(syllabus)],
    ...pupils.map((pupil) => [
      pupil.name,
      ...levels.map(({ id }) => markOf(pupil.work[id])),
      ...totalsOf(pupil, syllabus),
    ]),
  ]
}
