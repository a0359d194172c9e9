import type { LanguageId } from '../languages'

export const MAX_COMMENT_LENGTH = 2000

/** What a teacher writes on a level, or on one line of its program. */
export interface Comment {
  readonly id: string
  readonly time: string
  readonly level: string
  readonly text: string
  /** The line's text goes with its number, so that the comment can follow it as the program changes. */
  readonly line?: { readonly number: number; readonly code: string; readonly language: LanguageId }
  /** The pupil has put it away. It is kept, so that opening its file again does not bring it back. */
  readonly done?: boolean
}

/** The number that a comment's line has now: the nearest with the same text, if any is left. */
export function findLine(line: NonNullable<Comment['line']>, code: string): number | undefined {
  const distance = (number: number) => Math.abs(number - line.number)
  return code
    .split('\n')
    .flatMap((text, index) => (text.trim() === line.code.trim() ? index + 1 : []))
    .sort((a, b) => distance(a) - distance(b))[0]
}
