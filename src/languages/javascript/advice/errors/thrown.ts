import type { AnyNode } from 'acorn'
import type { Span } from '../../../../shared/programs'
import { quote, replacing, shorten, sure, type Finding } from '../../../../judge/advice/finding'
import type { Tree } from '../../analysis/tree'

/** What a program threw. `name` is empty for a value that is no error. */
export interface Thrown {
  readonly name: string
  readonly message: string
}

/** QuickJS's messages, in plain words. */
const PLAIN_WORDS: readonly (readonly [RegExp, (...names: string[]) => string])[] = [
  [
    /^'?(.+?)'? is not initialized$/,
    (name) => `${quote(name)} is used before the line that makes it. Move that line up.`,
  ],
  [/^'?(.+?)'? is not defined$/, (name) => `${quote(name)} has not been made yet.`],
  [/^'(.+)' is read-only$/, (name) => constantWords(name)],
  [
    /not a (?:function|constructor)$/,
    () =>
      'Something here has `()` after it, but is not a command or a function. Check its spelling.',
  ],
  [
    /not iterable$|'Symbol.iterator'/,
    () => 'This needs an array to go through, and what it was given is not one.',
  ],
  [
    /^cannot (?:read|set) property '(\d+)' of (\w+)$/,
    (place, value) =>
      `There is no \`[${place}]\` here, because the value before it is \`${value}\`.`,
  ],
  [
    /^cannot (?:read|set) property '(.+)' of (\w+)$/,
    (name, value) =>
      `There is no ${quote(`.${name}`)} here, because the value before it is \`${value}\`.`,
  ],
  [
    /^cannot (?:read|set) property of (\w+)$/,
    (value) =>
      `There is nothing to look in here, because the value before the \`[\` is \`${value}\`.`,
  ],
  [/^invalid array length$/, () => 'An array’s length must be a whole number, from 0 up.'],
]

/** Any other message is worded by the kind of its error. */
const KINDS: Readonly<Record<string, string>> = {
  TypeError: 'A value here is of the wrong kind for what is done with it.',
  RangeError: 'A number here is too large or too small for what is done with it.',
  SyntaxError: 'JavaScript could not make sense of the text that it was given here.',
}

const constantWords = (name: string) =>
  `${quote(name)} was made with \`const\`, so it cannot change. Make it with \`let\`.`

/** The learner's own words are quoted, and the engine's never are. `place` is the failing statement. */
export function describeThrown(tree: Tree, { name, message }: Thrown, place: Span): string {
  const statement = tree.text.slice(place.from, place.to)
  // QuickJS never gives its own errors the plain name.
  const isOwn =
    ['', 'Error'].includes(name) || (/^throw\b/.test(statement) && statement.includes(name))
  if (isOwn) return `The program stopped with an error: ${shorten(message, 120)}`
  for (const [pattern, words] of PLAIN_WORDS) {
    const match = pattern.exec(message)
    if (match) return words(...match.slice(1))
  }
  return KINDS[name] ?? 'JavaScript could not carry out this line.'
}

export const unknownNameIn = ({ name, message }: Thrown): string | undefined =>
  name === 'ReferenceError' ? /^'?(.+?)'? is not defined$/.exec(message)?.[1] : undefined

/** A `const` that the program went on to change. */
export function findChangedConstant(tree: Tree, { message }: Thrown, place: Span): Finding[] {
  const [, name] = /^'(.+)' is read-only$/.exec(message) ?? []
  const changed = tree.nodes.find(
    (node) => node.type === 'Identifier' && node.name === name && node.start >= place.from,
  )
  const made = changed && (tree.variableOf(changed)?.defs[0]?.parent as AnyNode | undefined)
  if (!name || made?.type !== 'VariableDeclaration') return []
  const keyword = { from: made.start, to: made.start + made.kind.length }
  const fix = replacing(keyword, 'let', 'Make it with `let`')
  return [sure({ ...place, message: constantWords(name), fix })]
}
