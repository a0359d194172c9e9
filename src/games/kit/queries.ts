import type { ZodType } from 'zod'
import { fail, type Result } from '../../base/result'
import { validate, type Problem } from '../../base/schemas'

/** A refusal in a sentence, as a query gives it. */
export const explained = <Value>(result: Result<Value, string>): Result<Value, Problem[]> =>
  result.ok ? result : fail([{ path: [], message: result.error }])

/** The `answer` of a query whose input must first pass a schema. */
export function answering<Input>(
  schema: ZodType<Input>,
  answer: (input: Input) => Result<unknown, string>,
): (input: unknown) => Result<unknown, Problem[]> {
  return (input) => {
    const checked = validate(schema, input)
    return checked.ok ? explained(answer(checked.value)) : checked
  }
}
