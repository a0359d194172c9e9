import { join } from 'node:path'

// Every chunk of the main build lies directly in out/main.
const out = join(import.meta.dirname, '..')
// A packaged app lies in an archive. The workers start from real files, which lie beside it.
const workers = import.meta.dirname.replace(/app\.asar(?=[\\/]out[\\/]main$)/, '$&.unpacked')

export const PACKAGE_FOLDER = join(out, '..')
export const RENDERER_FOLDER = join(out, 'renderer')
export const WORKER_FILE = join(workers, 'worker.js')
export const PRELOAD_FILE = join(out, 'preload', 'index.cjs')
