import type { Pupil } from '../../shared/player-calls'
import type { CourseSummary } from '../../shared/programs'

export type Levels = CourseSummary['levels']

export const starsOf = ({ work }: Pupil, levels: Levels): number =>
  levels.reduce((sum, { id }) => sum + (work[id]?.stars ?? 0), 0)

export const passesOf = ({ work }: Pupil, levels: Levels): number =>
  levels.filter(({ id }) => work[id]?.stars).length

/** The table as a spreadsheet holds it. A level that was never begun is left empty. */
export function rowsOf(pupils: readonly Pupil[], levels: Levels): (string | number)[][] {
  return [
    ['Pupil', ...levels.map(({ id, title }) => `${id} ${title}`), 'Levels passed', 'Stars'],
    ...pupils.map((pupil) => [
      pupil.name,
      ...levels.map(({ id }) => pupil.work[id]?.stars ?? ''),
      passesOf(pupil, levels),
      starsOf(pupil, levels),
    ]),
  ]
}
