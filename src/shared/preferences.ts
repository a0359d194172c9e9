import { z } from 'zod'
import { listOf } from '../base/words'
import { LANGUAGE_IDS } from './languages'

function oneOf<const Value extends string>(name: string, values: readonly [Value, ...Value[]]) {
  const quoted = values.map((value) => `"${value}"`)
  const error = `"${name}" must be ${listOf(quoted, 'or')}.`
  return z.enum(values, { error }).default(values[0])
}

function percent(name: string, least: number, most: number) {
  const error = `"${name}" must be a whole number from ${least} to ${most}.`
  return z.int({ error }).min(least, { error }).max(most, { error })
}

const KEY = /^(Ctrl\+)?([A-Z]\w+|[\p{P}\p{S}])$/u
const NOT_A_KEY =
  'A key must be a place such as "KeyW" or a sign such as "?", alone or after "Ctrl+".'

const keyList = z
  .array(z.string({ error: NOT_A_KEY }).regex(KEY, { error: NOT_A_KEY }), {
    error: 'A control’s keys must be a list, such as ["KeyW", "ArrowUp"].',
  })
  .transform((keys) => [...new Set(keys)])

export const preferencesSchema = z.strictObject({
  keys: oneOf('keys', ['standard', 'lab']),
  /** The keys of each control that differs from that preset. */
  bindings: z.record(z.string(), keyList).default({}),
  volume: percent('volume', 0, 100).default(80),
  muted: z.boolean({ error: '"muted" must be true or false.' }).default(false),
  theme: oneOf('theme', ['system', 'light', 'dark', 'contrast']),
  textSize: percent('textSize', 100, 200).default(100),
  motion: oneOf('motion', ['system', 'reduced']),
  /** What the player writes programs in, once they have chosen. */
  language: oneOf('language', LANGUAGE_IDS).unwrap().optional(),
})
/** Settings that belong to no one game. */
export type Preferences = z.infer<typeof preferencesSchema>
