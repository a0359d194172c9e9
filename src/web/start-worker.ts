// The page starts the host's workers, and passes their messages on. In Firefox, a worker that starts
// another while it is writing to IndexedDB may never hear that the write has ended.

import type { StartWorker, WorkerName } from '../host/ports'

/** The host sends this to the page, with a port for all that follows. */
export interface WorkerRequest {
  readonly startWorker: WorkerName
}

export type ToWorker =
  { readonly type: 'post'; readonly message: unknown } | { readonly type: 'stop' }

export type FromWorker =
  | { readonly type: 'message'; readonly message: unknown }
  | { readonly type: 'error'; readonly cause: string }

/** The host's side. */
export const startWorker: StartWorker = (name, listener) => {
  const { port1: port, port2 } = new MessageChannel()
  const send = (order: ToWorker) => port.postMessage(order)
  postMessage({ startWorker: name } satisfies WorkerRequest, { transfer: [port2] })
  port.onmessage = ({ data }: MessageEvent<FromWorker>) =>
    data.type === 'message' ? listener.message(data.message) : listener.error(new Error(data.cause))
  return {
    post: (message) => send({ type: 'post', message }),
    stop() {
      port.onmessage = null
      send({ type: 'stop' })
    },
  }
}
