import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { WINDOWS } from '../shared/windows'

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

const SECURITY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  // The browser shell's token is part of the address.
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
}

export interface PageResponse {
  readonly status: number
  readonly headers: Record<string, string>
  readonly body: Uint8Array<ArrayBuffer> | string
}

export function plainResponse(status: number, body: string): PageResponse {
  return { status, body, headers: { ...SECURITY_HEADERS, 'Content-Type': 'text/plain' } }
}

export function redirectResponse(path: string): PageResponse {
  const headers = { ...SECURITY_HEADERS, Location: path, 'Cache-Control': 'no-store' }
  return { status: 303, body: '', headers }
}

/** Serves the renderer's files, and nothing outside their folder, for both window shells. */
export async function servePage(folder: string, pathname: string): Promise<PageResponse> {
  const notFound = plainResponse(404, 'Not found.')
  try {
    const file = join(folder, pathname === '/' ? WINDOWS.game.page : decodeURIComponent(pathname))
    const type = CONTENT_TYPES[extname(file)]
    if (!type || !file.startsWith(folder + sep)) return notFound
    const body = await readFile(file)
    return { status: 200, body, headers: { ...SECURITY_HEADERS, 'Content-Type': type } }
  } catch {
    return notFound
  }
}
