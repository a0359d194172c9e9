import type { Disk } from './storage/disk'

/** All that the host needs of a platform. Clocks, timers and chance are the same everywhere. */
export interface Ports {
  /** It is opened on the platform's `SavesFolder`. */
  readonly disk: Disk
  readonly startWorker: StartWorker
}

/** `sandbox` runs `serveSandbox`, and `query` runs `serveQueries`. */
export type WorkerName = 'sandbox' | 'query'

export interface WorkerListener {
  message(message: unknown): void
  /** The worker has failed, and will say no more. */
  error(error: Error): void
}

export interface HostWorker {
  post(message: unknown): void
  /** Ends it at once, whatever it is doing. Its listener hears nothing after this. */
  stop(): void
}

export type StartWorker = (name: WorkerName, listener: WorkerListener) => HostWorker

/** A worker's own side: given a way to post to the host, it gives what answers the host's messages. */
export type Serve = (post: (message: unknown) => void) => (message: unknown) => Promise<void> | void
