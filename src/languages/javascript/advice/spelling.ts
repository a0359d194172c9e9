import { misspelling } from '../../kit/spelling'

export { nearestNames } from '../../kit/spelling'

export const KEYWORDS = ['while', 'if', 'else', 'for', 'let', 'const', 'function', 'return']

export const misspelt = misspelling.bind(null, 'JavaScript')

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)

/** Another name for something of the learner's, such as `myWait`, that the program does not have yet. */
export function ownName(name: string, text: string): string {
  const own = `my${capitalised(name)}`
  const taken = new Set(text.match(/\w+/g))
  let fresh = own
  for (let count = 2; taken.has(fresh); count++) fresh = `${own}${count}`
  return fresh
}
