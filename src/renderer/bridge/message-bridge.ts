import type { Bridge, CallMessage, HostMessage, PageEvent } from '../../shared/bridge'
import type { CallName, Reply } from '../../shared/contract'

const LOST: Reply<never> = {
  ok: false,
  error: { code: 'fault', message: 'Turnstone has stopped.' },
}

export interface Connection {
  readonly bridge: Bridge
  /** Takes a message that has come from the host. */
  hear(message: HostMessage): void
  /** The host has gone, so every call fails from now on. */
  close(): void
}

/** Makes a bridge of anything that carries messages in order, such as a socket or a worker. */
export function connectByMessages(send: (call: CallMessage) => void): Connection {
  const listeners = new Set<(event: PageEvent) => void>()
  const emit = (event: PageEvent) => listeners.forEach((listener) => listener(event))
  const waiting = new Map<number, (reply: Reply<CallName>) => void>()
  let lastId = 0
  let isClosed = false

  return {
    bridge: {
      call<Name extends CallName>(name: Name, input: unknown) {
        if (isClosed) return Promise.resolve(LOST)
        const id = ++lastId
        send({ id, name, input })
        const reply = new Promise<Reply<CallName>>((answer) => waiting.set(id, answer))
        return reply as Promise<Reply<Name>>
      },
      listen(listener) {
        listeners.add(listener)
        return () => void listeners.delete(listener)
      },
    },
    hear(message) {
      if ('event' in message) return emit(message.event)
      waiting.get(message.id)?.(message.reply)
      waiting.delete(message.id)
    },
    close() {
      isClosed = true
      emit({ type: 'disconnected', cause: 'stopped' })
      waiting.forEach((answer) => answer(LOST))
    },
  }
}
