import { once } from 'es-toolkit'

// Making one of these takes milliseconds, which a command that needs none should not pay.
const plurals = once(() => new Intl.PluralRules('en'))
const lists = {
  and: once(() => new Intl.ListFormat('en-GB', { type: 'conjunction' })),
  or: once(() => new Intl.ListFormat('en-GB', { type: 'disjunction' })),
}

/** Such as "1 turn" or "1,200 turns". */
export const counted = (count: number, one: string, other = `${one}s`): string =>
  `${count.toLocaleString('en')} ${plurals().select(count) === 'one' ? one : other}`

/** Rounding never turns a doubt into a certainty, or a hope into none. */
export function percent(chance: number): string {
  if (chance > 0.995 && chance < 1 - 1e-12) return '>99%'
  return chance > 1e-12 && chance < 0.005 ? '<1%' : `${Math.round(chance * 100)}%`
}

/** Counted in characters, since `slice` can cut an emoji in half. */
export const startOf = (text: string, length: number): string =>
  Array.from(text.slice(0, 2 * length))
    .slice(0, length)
    .join('')

const QUOTED_LENGTH = 60

/** A user's text within a sentence: in quotes, on one line, and cut short if it is long. */
export function quoted(text: string): string {
  const start = startOf(text, QUOTED_LENGTH)
  return JSON.stringify(start === text ? text : `${start}…`)
}

/** Such as "a, b or c". */
export const listOf = (items: readonly string[], joint: 'and' | 'or'): string =>
  lists[joint]().format(items)
