import type { Serve, WorkerName } from '../ports'

/** What a worker of each name does. Each loads only its own part. */
export async function loadWorker(name: WorkerName): Promise<Serve> {
  return name === 'sandbox'
    ? (await import('./sandbox-worker')).serveSandbox
    : (await import('./query-worker')).serveQueries
}
