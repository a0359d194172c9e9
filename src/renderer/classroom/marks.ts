import type { MarkedPupil } from '../../shared/class-calls'
import { byName } from '../../shared/hand-ins/read'
import type { CourseSummary } from '../../shared/programs'
import type { Row } from './marking.svelte'
import { describeLostStars, shortenPaths } from './words'

/** The columns of the table. Bots earn no stars, so there is only their code to show. */
export interface Syllabus {
  readonly levels: CourseSummary['levels']
  readonly hasStars: boolean
}

/** A line of the class table. Each profile and each other file has one. */
export interface Line {
  readonly row: Row<MarkedPupil>
  /** The pupil's name, or the file's until that is known. */
  readonly name: string
  /** Empty for one of this computer's profiles. */
  readonly file: string
  /** The part of the file's path that tells the pupil apart, where the name does not. */
  readonly from?: string
  readonly pupil?: MarkedPupil
  /** Why there are no marks. */
  readonly reason?: string
}

const UNNAMED = 'Player'
/** The part of a path that is the same for all unnamed profiles. */
const SAYS_NOTHING = /(\/Player)?\.turnstone-profile/

/** Pupils come first, by name, and then the files that have no marks. */
export function linesOf(rows: readonly Row<MarkedPupil>[], areFiles: boolean): Line[] {
  const shorten = shortenPaths(rows.map(({ name }) => name))
  const namesakes = new Map<string, number>()
  for (const { outcome } of rows) {
    if (outcome?.ok) namesakes.set(outcome.value.name, (namesakes.get(outcome.value.name) ?? 0) + 1)
  }
  const lines = rows.map((row): Line => {
    const { outcome } = row
    const file = areFiles ? row.name : ''
    if (!outcome?.ok) {
      return { row, file, name: shorten(row.name), reason: outcome?.error ?? 'Not checked yet.' }
    }
    const { name } = outcome.value
    const isVague = areFiles && (name === UNNAMED || namesakes.get(name) !== 1)
    const from = isVague ? shorten(file).replace(SAYS_NOTHING, '') : undefined
    return { row, file, name, from, pupil: outcome.value }
  })
  return lines.sort((a, b) => Number(!a.pupil) - Number(!b.pupil) || byName(a.name, b.name))
}

export const fullNameOf = ({ name, from }: Line): string =>
  from && from !== name ? `${name} (${from})` : name

export const totalNames = ({ hasStars }: Syllabus): string[] =>
  hasStars ? ['Passed', 'Stars'] : ['Begun']

export function totalsOf({ work }: MarkedPupil, { levels, hasStars }: Syllabus): number[] {
  const stars = levels.flatMap(({ id }) => work[id]?.stars ?? [])
  if (!hasStars) return [stars.length]
  return [stars.filter(Boolean).length, stars.reduce((sum, count) => sum + count, 0)]
}

/** The table as a spreadsheet holds it. A level that was never begun is left empty. */
export function spreadsheetOf(lines: readonly Line[], syllabus: Syllabus): (string | number)[][] {
  const { levels, hasStars } = syllabus
  const totals = totalNames(syllabus)
  const markOf = (work?: { stars: number }) => (work ? (hasStars ? work.stars : 'begun') : '')
  return [
    ['Pupil', ...levels.map(({ id, title }) => `${id} ${title}`), ...totals, 'File', 'Notes'],
    ...lines.map((line) => [
      fullNameOf(line),
      ...levels.map(({ id }) => markOf(line.pupil?.work[id])),
      ...(line.pupil ? totalsOf(line.pupil, syllabus) : totals.map(() => '')),
      line.file,
      line.pupil ? notesOn(line.pupil, syllabus).join(' ') : (line.reason ?? ''),
    ]),
  ]
}

function notesOn({ work, problems }: MarkedPupil, { levels }: Syllabus): string[] {
  const lost = levels.flatMap(({ id }) => {
    const words = work[id] && describeLostStars(work[id])
    return words ? `${id}: ${words}` : []
  })
  return [...problems, ...lost]
}
