import type { MarkedPupil, MarkedWork } from '../../shared/class-calls'
import { describeUnmarked } from '../../shared/hand-ins/words'
import type { Marking } from './marking.svelte'

/** Accounts for the rows of a table that have no marks, after the sentence about those that have. */
export function describeMarking<Marks>(marking: Marking<Marks>, marked: string): string {
  const { rows, unchecked, unmarked, checking } = marking
  if (checking) return `Checked ${rows.length - unchecked} of ${rows.length}…`
  const sentences = [marked]
  if (unmarked > 0) sentences.push(describeUnmarked(unmarked))
  if (unchecked > 0) sentences.push(`Stopped with ${unchecked} still to check.`)
  return sentences.join(' ')
}

/** Says why a pupil may have seen more stars than the table shows. */
export function describeLostStars({ stars, recorded }: MarkedWork): string | undefined {
  if (recorded <= stars) return undefined
  return `The profile records ${recorded} of 3 stars, but the best code in it earns ${stars}.`
}

/** How to read the class table. */
export function describeTable(pupils: readonly MarkedPupil[], hasStars: boolean): string {
  if (!hasStars) return 'Each mark opens a pupil’s bot.'
  const numbers = 'A number is the stars that a pupil’s best code earns, and opens it.'
  const hasLost = pupils.some(({ work }) => Object.values(work).some(describeLostStars))
  return hasLost ? `${numbers} * The profile records more, but lacks the code.` : numbers
}

/** Leaves out the folders that all the paths begin with, which tell none from another. */
export function shortenPaths(paths: readonly string[]): (path: string) => string {
  let shared = paths[0] ?? ''
  do shared = shared.slice(0, shared.slice(0, -1).lastIndexOf('/') + 1)
  while (!paths.every((path) => path.startsWith(shared)))
  // The only file's folder may be the pupil's name.
  return (path) => (paths.length > 1 ? path.slice(shared.length) : path)
}
