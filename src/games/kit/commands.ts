import type { Command } from './course'
import { fail, ok, type Result } from '../../base/result'
import { listOf, startOf } from '../../base/words'

/** A question that takes no value, and so cannot be asked wrongly. */
export function question<State>(
  name: string,
  help: string,
  answer: (state: State) => unknown,
): Command<State, never> {
  return { name, kind: 'question', help, parameters: 0, ask: (state) => ok(answer(state)) }
}

/** An action that takes no value. */
export function action<Action>(name: string, help: string, does: Action): Command<unknown, Action> {
  return { name, kind: 'action', help, parameters: 0, act: () => ok(does) }
}

/** The end of a game is also the end of its program, so a program never hears `false`. */
export const isPlaying = question(
  'isPlaying',
  'Asks: is the game still going? Put it in a while, to repeat until the game ends.',
  () => true,
)

/** Case, spaces and punctuation make no difference to a name. */
const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

export const quoted = (name: string): string => `\`"${name}"\``

/** The names that a command takes. */
export interface Names<Value> {
  /** Such as `a direction`. */
  readonly noun: string
  /** The first name of each is the one that is taught. */
  readonly values: readonly (readonly [Value, name: string, ...others: string[]])[]
}

/** What the first value in a command's brackets names. `advice` says what would be right. */
export function readName<Value>(
  { noun, values }: Names<Value>,
  [given]: readonly unknown[],
  advice?: string,
): Result<Value, string> {
  const named = (matches: (name: string) => boolean) =>
    values.find(([, ...names]) => names.some(matches))
  const refuse = (fault: string) =>
    fail(
      `${fault} ${
        advice ??
        `Use ${listOf(
          values.map(([, name]) => quoted(name)),
          'or',
        )}.`
      }`,
    )

  if (typeof given !== 'string') {
    return refuse(`This needs ${noun} between its round brackets, as text in quotes.`)
  }
  // A bot asks thousands of times, and nearly always spells it right.
  const found = named((name) => name === given) ?? named((name) => plain(name) === plain(given))
  if (found) return ok(found[0])
  return refuse(`${quoted(startOf(given, 40).replaceAll('`', '’'))} is not ${noun}.`)
}
