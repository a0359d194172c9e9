import { z } from 'zod'
import { plainWords, unknownKey } from './problem-words'
import { fail, ok, type Result } from './result'

export interface Bounds {
  readonly min: number
  readonly max: number
}

/** What is wrong with some input, and where in it. */
export interface Problem {
  readonly path: readonly (string | number)[]
  readonly message: string
}

export function wholeNumber(name: string, { min, max }: Bounds): z.ZodNumber {
  const error = `${name} must be a whole number from ${min} to ${max}.`
  // `abort` keeps one fault from being reported by each check in turn.
  const once = { error, abort: true }
  return z.number({ error }).min(min, once).max(max, once).int(once)
}

const CELL_ERROR = 'A cell is a row and a column: two whole numbers, counted from 0.'
const coordinate = z.int({ error: CELL_ERROR, abort: true })
export const cellSchema = z.tuple([coordinate, coordinate], { error: CELL_ERROR }).readonly()

/** Turns a function that lists problems into a schema's check. */
export function checkedBy<Value>(findProblems: (value: Value) => Problem[]): z.core.CheckFn<Value> {
  return ({ value, issues }) => {
    if (issues.length > 0) return
    for (const { path, message } of findProblems(value)) {
      issues.push({ code: 'custom', input: value, path: [...path], message })
    }
  }
}

/** Stands in for Zod's own message, where a schema gives none. */
const NO_WORDS = 'no words'
/** A large file can have a problem in every value, and nobody reads so many. */
const MAX_PROBLEMS = 100

/** All input from outside is checked here, so that each problem is put in plain words. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
): Result<Value, Problem[]> {
  const parsed = schema.safeParse(input, { error: () => NO_WORDS, reportInput: true })
  if (parsed.success) return ok(parsed.data)
  return fail(parsed.error.issues.slice(0, MAX_PROBLEMS).flatMap(toProblems))
}

function toProblems(issue: z.core.$ZodIssue): Problem[] {
  const path = issue.path.filter((key) => typeof key !== 'symbol')
  if (issue.code !== 'unrecognized_keys') {
    return [{ path, message: issue.message === NO_WORDS ? plainWords(issue) : issue.message }]
  }
  return issue.keys.map((key) => ({ path: [...path, key], message: unknownKey(key) }))
}

/** One line for a reader who cannot be shown the place itself. */
export function describeProblems(problems: readonly Problem[]): string {
  return problems
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join(' ')
}
