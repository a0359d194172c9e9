import type { Result } from '../base/result'
import { describeProblems, type Problem } from '../base/schemas'
import type { CallError } from '../shared/contract'

/** Ends a call early. The host turns it into the reply, so it never leaves the process. */
export class CallFailure extends Error {
  constructor(readonly reply: CallError) {
    super(reply.message)
  }
}

export function refuse(code: 'bad-request' | 'stale' | 'refused', message: string): never {
  throw new CallFailure({ code, message })
}

/** The value, or a refusal in the failure's own words. */
export function orRefuse<Value>(result: Result<Value, string>): Value {
  return result.ok ? result.value : refuse('refused', result.error)
}

export function valid<Value>(checked: Result<Value, Problem[]>): Value {
  if (checked.ok) return checked.value
  const problems = checked.error
  throw new CallFailure({ code: 'invalid', message: describeProblems(problems), problems })
}
