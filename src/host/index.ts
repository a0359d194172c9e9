import type { ZodType } from 'zod'
import { fail, ok } from '../base/result'
import { describeProblems, validate } from '../base/schemas'
import { callSchemas } from '../shared/contract'
import type { CallName, HostEvent, Input, Replies, Reply } from '../shared/contract'
import { causeOf } from '../base/system-error'
import { CallFailure, refuse } from './call-failure'
import { createHandlers } from './handlers'
import type { Handlers } from './handlers/handlers'
import type { Ports } from './ports'

/** What a window shell carries to its pages. */
export interface Host {
  /**
   * Takes a call straight from a page, so it trusts nothing and never throws. Calls take effect in
   * the order in which they come, and one that changes anything is answered once that is saved.
   */
  call(name: unknown, input: unknown): Promise<Reply<CallName>>
  listen(listener: (event: HostEvent) => void): void
}

export function createHost(ports: Ports): Host {
  const { disk } = ports
  const listeners: ((event: HostEvent) => void)[] = []
  const emit = (event: HostEvent) => listeners.forEach((listener) => listener(event))
  const handlers = createHandlers(ports, emit)

  return {
    listen: (listener) => void listeners.push(listener),
    async call(name, input) {
      const changesBefore = disk.changeCount
      try {
        if (!isCallName(name)) refuse('bad-request', 'There is no such call.')
        const value = await dispatch(handlers, name, input)
        if (disk.changeCount > changesBefore) await disk.saved()
        return ok(value)
      } catch (error) {
        return replyTo(error)
      }
    },
  }
}

function replyTo(error: unknown): Reply<never> {
  if (error instanceof CallFailure) return fail(error.reply)
  console.error(error)
  return fail({ code: 'fault', message: `Something went wrong: ${causeOf(error)}.` })
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(callSchemas, name)
}

/** Typed by name, so that the compiler pairs each schema with its handler. */
const schemas: { readonly [Name in CallName]: ZodType<Input<Name>> } = callSchemas

function dispatch<Name extends CallName>(
  handlers: Handlers,
  name: Name,
  input: unknown,
): Replies[Name] | Promise<Replies[Name]> {
  const checked = validate<Input<Name>>(schemas[name], input)
  if (!checked.ok) refuse('bad-request', describeProblems(checked.error))
  return handlers[name](checked.value)
}
