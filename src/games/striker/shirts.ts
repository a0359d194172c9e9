import { fail, ok, type Result } from '../../base/result'
import type { Mate, Pitch } from './pitch'

/** The player whom a command's values name, or what is wrong with them, in a child's words. */
export function findPlayer(
  { mates, striker, shirt }: Pitch,
  command: string,
  values: readonly unknown[],
): Result<Mate, string> {
  const example = `\`${command}(${mates[0]?.shirt ?? shirt})\``
  const [value] = values
  if (values.length === 0) {
    return fail(`\`${command}\` needs a shirt number between its round brackets, as in ${example}.`)
  }
  if (values.length > 1)
    return fail(`\`${command}\` takes just one shirt number, as in ${example}.`)
  if (typeof value !== 'number') {
    return fail(`\`${command}\` needs a shirt number, but ${describeWrong(value, example)}`)
  }
  const player = [...mates, { at: striker, shirt }].find((each) => each.shirt === value)
  if (player) return ok(player)
  const shirts = mates.map((mate) => mate.shirt).sort((a, b) => a - b)
  const team = shirts.length > 0 ? `Your team-mates wear ${shirts.join(', ')}.` : 'You are alone.'
  return fail(`Nobody in your team wears number ${value}. ${team}`)
}

function describeWrong(value: unknown, example: string): string {
  // Values cross as JSON, where `undefined`, `NaN` and a function all become `null`.
  if (value === null) {
    return 'it got nothing. Has a function missed its `return`, or has an array run out?'
  }
  if (Array.isArray(value)) return 'it got a whole array. Take out one number at a time.'
  if (typeof value === 'string') return `it got text. Write it with no quotes, as in ${example}.`
  if (typeof value === 'boolean') return `it got \`${value}\`, which is the answer to a question.`
  return `it got something else. Write it as in ${example}.`
}
