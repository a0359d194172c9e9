import { distance } from 'fastest-levenshtein'
import { replacing, type Finding } from './finding'
import type { Token } from './parse'

export const KEYWORDS = ['while', 'if', 'else', 'for', 'let', 'const', 'function', 'return']

const bare = (name: string) => name.toLowerCase().replaceAll('_', '')
const lettersOf = (name: string) => bare(name).split('').sort().join('')

/** The name that was probably meant, if one is close enough. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  const allowed = Math.floor(written.length / 4)
  const slipsFrom = (name: string) => {
    const slips = distance(bare(written), bare(name))
    // Two letters that changed places are one slip.
    return slips === 2 && lettersOf(written) === lettersOf(name) ? 1 : slips
  }
  const [nearest] = names
    .map((name) => ({ name, slips: slipsFrom(name) }))
    .filter(({ slips }) => slips <= Math.min(allowed, 3))
    .sort((a, b) => a.slips - b.slips)
  return nearest?.name
}

export function misspelt({ from, to, text }: Token, meant: string): Finding {
  const message =
    text.toLowerCase() === meant.toLowerCase()
      ? `Capital letters matter: write \`${meant}\`, not \`${text}\`.`
      : `JavaScript does not know \`${text}\`. Did you mean \`${meant}\`?`
  return { from, to, message, fix: replacing({ from, to }, meant) }
}
