import type { Input, Reply } from '../../shared/contract'
import { randomId } from '../../base/random-id'
import { client } from './client.svelte'

/** Makes a call that may be slow. The function that it returns withdraws it, as an effect's clean-up. */
export function withdrawable<Name extends 'query' | 'openLevelFile' | 'proveLevel'>(
  name: Name,
  input: Input<Name>,
  onReply: (reply: Reply<Name>) => void,
): () => void {
  const ticket = randomId()
  let waiting = true
  void client.call(name, { ...input, ticket }).then((reply) => {
    if (waiting) onReply(reply)
    waiting = false
  })
  return () => {
    if (waiting) void client.call('cancelQuery', { ticket })
    waiting = false
  }
}

/** The answer to one of a game's queries. It is asked again, and the old one withdrawn, when `query` changes. */
export class Question<Answer> {
  answer = $state.raw<Answer>()
  /** Why there is no answer, such as a room that is too large. */
  refusal = $state<string>()

  /** Make it while a component starts. With no query, nothing is asked. */
  constructor(query: () => Input<'query'> | undefined) {
    $effect(() => {
      const input = query()
      this.answer = this.refusal = undefined
      if (!input) return undefined
      return withdrawable('query', input, (reply) => {
        if (reply.ok) this.answer = reply.value as Answer
        else if (reply.error.code !== 'stale') this.refusal = reply.error.message
      })
    })
  }
}
