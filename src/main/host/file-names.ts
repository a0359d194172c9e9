import { startOf } from '../../games/kit/words'

/** The start of a name that every system can give a file. */
export function fileStem(words: string): string {
  const safe = startOf(words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'), 60)
  return safe.replace(/^-|-$/g, '') || 'turnstone'
}

export const fileName = (words: string, extension: string): string =>
  `${fileStem(words)}.${extension}`
