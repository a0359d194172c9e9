import { sum } from 'es-toolkit'
import type { MarkedPupil, MarkedWork, Syllabus } from '../class-calls'

/** A line of the marks: a pupil's, or one that accounts for a file. */
export interface MarksLine {
  readonly label: string
  /** Empty for one of this computer's players. */
  readonly file: string
  readonly marks?: MarkedPupil
  /** Why there are no marks. */
  readonly reason?: string
}

export const totalNames = ({ hasStars }: Syllabus): string[] =>
  hasStars ? ['Passed', 'Stars'] : ['Begun']

const workIn = ({ work }: MarkedPupil, { levels }: Syllabus): MarkedWork[] =>
  levels.flatMap(({ id }) => work[id] ?? [])

export function totalsOf(pupil: MarkedPupil, syllabus: Syllabus): number[] {
  const stars = workIn(pupil, syllabus).map((work) => work.stars)
  return syllabus.hasStars ? [stars.filter(Boolean).length, sum(stars)] : [stars.length]
}

export const stuckOn = ({ work }: MarkedPupil, { levels }: Syllabus): string[] =>
  levels.filter(({ id }) => work[id]?.failure).map(({ id }) => id)

/** The latest of some times in ISO form. */
export const latestOf = (times: readonly (string | null | undefined)[]): string | null =>
  times.reduce<string | null>(
    (latest, time) => (time && time > (latest ?? '') ? time : latest),
    null,
  )

export const lastWorked = (pupil: MarkedPupil, syllabus: Syllabus): string | null =>
  latestOf(workIn(pupil, syllabus).map(({ last }) => last))

/** Such as `2026-03-09`, by this computer's clock. Every spreadsheet reads that form alike. */
export function dayOf(time: string | null): string {
  const date = new Date(time ?? '')
  if (Number.isNaN(date.getTime())) return ''
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
  return parts.map((part) => `${part}`.padStart(2, '0')).join('-')
}

/** Says why a pupil may have seen more stars than the table shows. */
export function describeLostStars({ stars, recorded }: MarkedWork): string | undefined {
  if (recorded <= stars) return undefined
  return `The profile records ${recorded} of 3 stars, but the best code in it earns ${stars}.`
}

const EFFORT = ['Stuck on', 'Runs', 'Hints', 'Last worked']

/** The marks as a spreadsheet holds them. A level that was never begun is left empty. */
export function spreadsheetOf(
  lines: readonly MarksLine[],
  syllabus: Syllabus,
): (string | number)[][] {
  const { levels, hasStars } = syllabus
  const totals = [...totalNames(syllabus), ...EFFORT]
  const markOf = (work?: MarkedWork) => (work ? (hasStars ? work.stars : 'begun') : '')
  return [
    ['Pupil', ...levels.map(({ id, title }) => `${id} ${title}`), ...totals, 'File', 'Notes'],
    ...lines.map(({ label, file, marks, reason = '' }) => [
      label,
      ...levels.map(({ id }) => markOf(marks?.work[id])),
      ...(marks
        ? [...totalsOf(marks, syllabus), ...effortOf(marks, syllabus)]
        : totals.map(() => '')),
      file,
      marks ? notesOn(marks, syllabus).join(' ') : reason,
    ]),
  ]
}

function effortOf(pupil: MarkedPupil, syllabus: Syllabus): (string | number)[] {
  const work = workIn(pupil, syllabus)
  const isCounted = work.length === 0 || work.some(({ runs }) => runs !== null)
  return [
    stuckOn(pupil, syllabus).join(' '),
    isCounted ? sum(work.map(({ runs }) => runs ?? 0)) : '',
    isCounted ? sum(work.map(({ hints }) => hints)) : '',
    dayOf(lastWorked(pupil, syllabus)),
  ]
}

function notesOn({ work, problems }: MarkedPupil, { levels }: Syllabus): string[] {
  const lost = levels.flatMap(({ id }) => {
    const words = work[id] && describeLostStars(work[id])
    return words ? `${id}: ${words}` : []
  })
  return [...problems, ...lost]
}
