import type { CallName, Input, Replies } from '../../shared/contract'

/** A function for each call of the contract. Each input has already passed its schema. */
export type Handlers = {
  readonly [Name in CallName]: (input: Input<Name>) => Replies[Name] | Promise<Replies[Name]>
}
