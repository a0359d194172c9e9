import type { z } from 'zod'
import { counted, listOf, quoted } from './words'

type Issue = z.core.$ZodIssue

const TYPES: Readonly<Record<string, string>> = {
  string: 'text, in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  null: 'null',
  array: 'a list, in [ ]',
  tuple: 'a list, in [ ]',
  object: 'an object, in { }',
  record: 'an object, in { }',
}

/** A longer list of choices would bury the sentence. */
const MAX_CHOICES = 12

/** The sentence for a problem whose schema has none of its own. Zod's would be for programmers. */
export function plainWords(issue: Issue): string {
  const subject = subjectOf(issue.path)
  if (issue.input === undefined) return `${subject} is missing.`
  const wanted = whatIsWanted(issue)
  return wanted ? `${subject} must ${wanted}.` : `${subject} has a value that is not allowed here.`
}

export const unknownKey = (key: string): string => `${quoted(key)} is not a known key here.`

function subjectOf(path: readonly PropertyKey[]): string {
  const last = path.at(-1)
  if (typeof last === 'string') return quoted(last)
  if (typeof last !== 'number') return 'This'
  const list = path.at(-2)
  return `Entry ${last + 1} of ${typeof list === 'string' ? quoted(list) : 'this list'}`
}

function whatIsWanted(issue: Issue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return TYPES[issue.expected] && `be ${TYPES[issue.expected]}`
    case 'invalid_value':
      return issue.values.length <= MAX_CHOICES ? `be ${choicesOf(issue.values)}` : undefined
    case 'invalid_format':
      return issue.format === 'datetime' ? 'be a time such as "2026-12-25T10:00:00Z"' : undefined
    case 'too_small':
      return bound(
        issue.origin,
        issue.inclusive === false ? 'more than' : 'at least',
        issue.minimum,
      )
    case 'too_big':
      return bound(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum)
    case 'custom':
    case 'invalid_element':
    case 'invalid_key':
    case 'invalid_union':
    case 'not_multiple_of':
    case 'unrecognized_keys':
      return undefined
  }
}

function choicesOf(values: readonly unknown[]): string {
  const choices = values.map((value) => JSON.stringify(value))
  return listOf(choices, 'or')
}

function bound(origin: string, relation: string, limit: number | bigint): string {
  if (origin === 'string') return `have ${relation} ${counted(Number(limit), 'character')}`
  if (origin === 'array') return `have ${relation} ${counted(Number(limit), 'item')}`
  return `be ${relation} ${limit.toLocaleString('en')}`
}
