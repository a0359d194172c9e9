import { z } from 'zod'

function oneOf<const Value extends string>(name: string, values: readonly [Value, ...Value[]]) {
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' })
  const error = `"${name}" must be ${choices.format(values.map((value) => `"${value}"`))}.`
  return z.enum(values, { error }).default(values[0])
}

function percent(name: string, least: number, most: number) {
  const error = `"${name}" must be a whole number from ${least} to ${most}.`
  return z.int({ error }).min(least, { error }).max(most, { error })
}

export const preferencesSchema = z.strictObject({
  keys: oneOf('keys', ['standard', 'lab']),
  theme: oneOf('theme', ['system', 'light', 'dark', 'contrast']),
  textSize: percent('textSize', 100, 200).default(100),
  motion: oneOf('motion', ['system', 'reduced']),
})
/** Settings that belong to no one game. */
export type Preferences = z.infer<typeof preferencesSchema>
