import { join } from 'node:path'

// Every chunk of the main build lies directly in out/main.
const out = join(import.meta.dirname, '..')

export const PACKAGE_FOLDER = join(out, '..')
export const RENDERER_FOLDER = join(out, 'renderer')
export const SANDBOX_FILE = join(out, 'main', 'sandbox.js')
export const QUERY_WORKER_FILE = join(out, 'main', 'query.js')
export const PRELOAD_FILE = join(out, 'preload', 'index.cjs')
