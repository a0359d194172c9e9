/** Taking out this many characters is more than mending a slip. Half of a short program is too. */
const LARGE = 20
const SMALLEST = 6

/** Watches one program as it is typed, for edits that take a good part of it away. */
export class Deletions {
  /** The code before the present run of deletions, since a held Backspace takes a letter at a time. */
  #fullest: string | undefined

  /** Gives the code that is worth keeping, if this edit has taken enough of it. */
  note(before: string, after: string): string | undefined {
    const fullest = this.#fullest ?? before
    const isOnlyDeletion = removedLength(before, after) === before.length - after.length
    this.#fullest = isOnlyDeletion ? fullest : undefined
    const enough = Math.min(LARGE, Math.max(SMALLEST, fullest.length / 2))
    return removedLength(fullest, after) >= enough ? fullest : undefined
  }
}

/** How much of `before` lies between the start and the end that the two share. */
function removedLength(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length)
  let start = 0
  while (start < shorter && before[start] === after[start]) start++
  let end = 0
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++
  return before.length - start - end
}
