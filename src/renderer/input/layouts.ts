import type { Layout } from './keys'

const letters = (row: string) => Array.from(row, (letter) => `Key${letter}`)

const PLACES = [
  ...[...letters('QWERTYUIOP'), 'BracketLeft', 'BracketRight'],
  ...[...letters('ASDFGHJKL'), 'Semicolon', 'Quote'],
  ...[...letters('ZXCVBNM'), 'Comma', 'Period', 'Slash'],
  ...['Backquote', 'Minus', 'Equal', 'Backslash'],
]

const layoutOf = (rows: string): Layout => {
  const typed = rows.replaceAll(' ', '')
  return Object.fromEntries(PLACES.map((place, index) => [place, typed.charAt(index)]))
}

const QWERTY = layoutOf("qwertyuiop[] asdfghjkl;' zxcvbnm,./ `-=\\")
const OTHERS = [
  'azertyuiop^$ qsdfghjklmù wxcvbn,;:! ²)=*',
  'qwertzuiopü+ asdfghjklöä yxcvbnm,.- ^ß´#',
  "',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz `[]\\",
  "qwfpgjluy;[] arstdhneio' zxcvbkm,./ `-=\\",
  'йцукенгшщзхъ фывапролджэ ячсмитьбю. ё-=\\',
].map(layoutOf)

/** Whether a place types different things on different layouts. */
export const varies = (place: string): boolean => place in QWERTY || place === 'IntlBackslash'

/** Fills in the keys not yet seen from the common layout whose letters agree best with those that were. */
export function completeLayout(seen: Layout): Layout {
  const agreement = (layout: Layout) =>
    Object.entries(seen).filter(([place, typed]) => /^Key/.test(place) && layout[place] === typed)
      .length
  const likeliest = OTHERS.reduce(
    (best, layout) => (agreement(layout) > agreement(best) ? layout : best),
    QWERTY,
  )
  return { ...likeliest, ...seen }
}

/** A place that now types something else means another layout, of which nothing more is known. */
export function withSighting(seen: Layout, place: string, typed: string): Layout {
  return { ...(place in seen && seen[place] !== typed ? {} : seen), [place]: typed }
}
