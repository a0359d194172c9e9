import { distance } from 'fastest-levenshtein'
import type { Span } from '../../../shared/programs'
import { quote, replacingAll, type Finding } from '../../../judge/advice/finding'

export const KEYWORDS = ['while', 'if', 'else', 'for', 'let', 'const', 'function', 'return']

/** A longer word is no typo, and would be slow to compare. */
const MAX_LENGTH = 60
const MAX_NAMES = 4

const bare = (name: string) => name.toLowerCase().replaceAll('_', '')
const lettersOf = (name: string) => bare(name).split('').sort().join('')

function typosBetween(written: string, name: string): number {
  const typos = distance(bare(written), bare(name))
  // Two letters that changed places are one typo.
  return typos === 2 && lettersOf(written) === lettersOf(name) ? 1 : typos
}

/** The names that may have been meant, nearest first. Of two that are as near, the earlier is first. */
export function nearestNames(written: string, names: Iterable<string>): string[] {
  if (written.length > MAX_LENGTH) return []
  const allowed = Math.min(Math.max(1, Math.floor(written.length / 4)), 3)
  return [...new Set(names)]
    .filter((name) => name !== written && Math.abs(name.length - written.length) <= MAX_NAMES)
    .map((name) => ({ name, typos: typosBetween(written, name) }))
    .filter(({ name, typos }) => typos <= allowed && typos < Math.max(name.length, written.length))
    .sort((a, b) => a.typos - b.typos)
    .slice(0, MAX_NAMES)
    .map(({ name }) => name)
}

/** `places` are all that have the same typo, and are mended together. */
export function misspelt(
  { from, to, text }: Span & { readonly text: string },
  meant: string,
  places: readonly Span[] = [{ from, to }],
): Finding {
  const message =
    text.toLowerCase() === meant.toLowerCase()
      ? `Capital letters matter: write ${quote(meant)}, not ${quote(text)}.`
      : `JavaScript does not know ${quote(text)}. Did you mean ${quote(meant)}?`
  return { from, to, message, fix: replacingAll(places, meant) }
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)

/** Another name for something of the learner's, such as `myWait`, that the program does not have yet. */
export function ownName(name: string, text: string): string {
  const own = `my${capitalised(name)}`
  const taken = new Set(text.match(/\w+/g))
  let fresh = own
  for (let count = 2; taken.has(fresh); count++) fresh = `${own}${count}`
  return fresh
}
