/** A failure that is expected is a value: it crosses processes whole, which an Error does not. */
export type Result<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure }

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value })

export const fail = <Failure>(error: Failure): Result<never, Failure> => ({ ok: false, error })
