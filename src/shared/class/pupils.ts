import { isSubset, sum } from 'es-toolkit'
import { byName } from '../hand-ins/read'

/** What a profile says of itself. It is read at once, and none of it is a mark. */
export interface Outline {
  readonly name: string
  /** When it was handed in. The first release did not say. */
  readonly saved: string | null
  /** When any of its code was last changed or run. */
  readonly last: string | null
  /** The ids of its files of history. None is ever dropped, so a later hand-in has them all. */
  readonly histories: readonly string[]
  /** The stars that it claims, for each level that was begun. */
  readonly recorded: Readonly<Record<string, number>>
}

export interface HandedProfile {
  readonly path: string
  readonly outline: Outline
}

/** One pupil's hand-ins. */
export interface HandInsOfPupil<File extends HandedProfile> {
  /** With a part of the file's path after it, where the name alone does not tell who it is. */
  readonly label: string
  readonly newest: File
  /** The newer come first. */
  readonly older: readonly File[]
}

/** The name of a profile that nobody has named. */
export const UNNAMED = 'Player'
/** The part of a path that is the same for all unnamed profiles. */
const SAYS_NOTHING = /(\/Player(-[\d-]+)?)?\.turnstone-profile/

/** Sorts hand-ins by pupil, and the pupils by name. Two pupils may share a name, and stay apart. */
export function sortByPupil<File extends HandedProfile>(
  files: readonly File[],
): HandInsOfPupil<File>[] {
  const shorten = shortenPaths(files.map(({ path }) => path))
  const namesakes = new Map<string, File[][]>()
  for (const file of files.toSorted((a, b) => compareAge(b.outline, a.outline))) {
    const known = namesakes.get(file.outline.name) ?? []
    const own = known.find(([newest]) => newest && carriesOn(newest.outline, file.outline))
    if (own) own.push(file)
    else known.push([file])
    namesakes.set(file.outline.name, known)
  }
  const pupils = [...namesakes].flatMap(([name, known]) =>
    known.flatMap(([newest, ...older]) => {
      if (!newest) return []
      const from = shorten(newest.path).replace(SAYS_NOTHING, '')
      const isVague = (name === UNNAMED || known.length > 1) && from !== name
      return { label: isVague ? `${name} (${from})` : name, newest, older }
    }),
  )
  return pupils.sort((a, b) => byName(a.label, b.label))
}

/** With no dates to go by, the one that holds more is the newer. */
function compareAge(a: Outline, b: Outline): number {
  const timeOf = ({ saved, last }: Outline) => Date.parse(saved ?? last ?? '') || 0
  const sizeOf = ({ recorded }: Outline) => sum(Object.values(recorded).map((stars) => stars + 1))
  return timeOf(a) - timeOf(b) || sizeOf(a) - sizeOf(b)
}

/** Whether a profile has grown from another of its name. Two that grew from one copy stay apart. */
function carriesOn(newer: Outline, older: Outline): boolean {
  if (older.histories.length > 0) return isSubset(newer.histories, older.histories)
  // The first release kept no history. There a name must do, as long as no star is hidden by it.
  const isKept = ([level, stars]: [string, number]) => (newer.recorded[level] ?? -1) >= stars
  return older.name !== UNNAMED && Object.entries(older.recorded).every(isKept)
}

/** Leaves out the folders that all the paths begin with, which tell none from another. */
export function shortenPaths(paths: readonly string[]): (path: string) => string {
  let shared = paths[0] ?? ''
  do shared = shared.slice(0, shared.slice(0, -1).lastIndexOf('/') + 1)
  while (!paths.every((path) => path.startsWith(shared)))
  // The only file's folder may be the pupil's name.
  return (path) => (paths.length > 1 ? path.slice(shared.length) : path)
}

export const describeOlder = (pupil: string, newest: string): string =>
  `It is an older hand-in by ${pupil}. The newer one, ${newest}, is shown in its place.`
