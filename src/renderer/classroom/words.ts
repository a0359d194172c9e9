import { counted } from '../../base/words'
import type { Syllabus } from '../../shared/class-calls'
import { describeLostStars } from '../../shared/class/marks'
import { describeUnmarked } from '../../shared/hand-ins/words'
import type { ListedLevel } from '../../shared/packs'
import type { CourseUi } from '../ui/course-ui'
import type { Classroom } from './classroom.svelte'
import type { Pupil } from './pupil'

export function titleOf({ game, title, hasStars }: Syllabus, uis: readonly CourseUi[]): string {
  const name = title ?? uis.find(({ id }) => id === game)?.title ?? game
  return hasStars ? name : `${name} bots`
}

/** Accounts for every file of the class. */
export function describeClass({ pupils, files, from }: Classroom): string {
  const ofKind = (kind: string) =>
    from === 'files' ? files.all.filter((file) => file.kind === kind).length : 0
  const twice = pupils.filter(({ handIn }) => handIn?.older.length).length
  const partly = pupils.filter(({ marks, failure }) => failure ?? marks?.problems.length).length
  const [programs, unmarked] = [ofKind('program'), ofKind('unusable')]
  const sentences = [
    pupils.length > 0 && `${counted(pupils.length, 'pupil')}.`,
    twice > 0 && `${counted(twice, 'pupil')} handed in more than once, and the newest is shown.`,
    programs > 0 && `${counted(programs, 'single program')} can be checked under Programs.`,
    unmarked > 0 && `${describeUnmarked(unmarked)} Files says why.`,
    partly > 0 &&
      `Some work of ${counted(partly, 'pupil')} is missing. Their name under Marks says why.`,
  ]
  return sentences.filter(Boolean).join(' ')
}

/** How to read the marks. */
export function describeTable(pupils: readonly Pupil[], hasStars: boolean): string {
  if (!hasStars) return 'Each mark opens a pupil’s bot.'
  const numbers = 'A number is the stars that a pupil’s best code earns, and opens it.'
  const hasLost = pupils.some(({ marks }) =>
    Object.values(marks?.work ?? {}).some(describeLostStars),
  )
  return hasLost ? `${numbers} * The profile records more, but lacks the code.` : numbers
}

/** Made when first needed, since loading its data would hold up the launch. */
let days: Intl.DateTimeFormat | undefined

/** Such as "9 Mar", and nothing for a time that is not known. */
export function describeDay(time: string | null): string {
  const date = new Date(time ?? '')
  days ??= new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' })
  return Number.isNaN(date.getTime()) ? '' : days.format(date)
}

/** A level that is in no pack, such as the daily room, goes by its initial. */
export const numberOf = ({ number, title }: ListedLevel): string => number ?? title.charAt(0)
