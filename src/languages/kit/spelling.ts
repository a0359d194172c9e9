import { distance } from 'fastest-levenshtein'
import type { Span } from '../../shared/programs'
import { quote, replacingAll, type Finding } from '../../judge/advice/finding'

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
export function misspelling(
  language: string,
  { from, to, text }: Span & { readonly text: string },
  meant: string,
  places: readonly Span[] = [{ from, to }],
): Finding {
  const message =
    text.toLowerCase() === meant.toLowerCase()
      ? `Capital letters matter: write ${quote(meant)}, not ${quote(text)}.`
      : `${language} does not know ${quote(text)}. Did you mean ${quote(meant)}?`
  return { from, to, message, fix: replacingAll(places, meant) }
}
