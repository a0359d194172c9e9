import type { Result } from '../../games/kit/result'
import { MAX_PROGRAM_BYTES } from '../../shared/programs'
import { client } from './client.svelte'

// Both window shells are Chromium or another browser, whose own dialogs give a page a file's name
// and bytes, and never its path.

export function pickFiles(options: { accept: string; multiple: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(Array.from(input.files ?? []))
    input.click()
  })
}

/** Long enough for someone to choose a folder. */
const KEEP_DOWNLOAD_MS = 10 * 60 * 1000

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS)
}

export const PROGRAM_FILES = '.js,.mjs,.txt'

/** One byte past the limit is enough for the host to refuse a file, however large it is. */
export async function readBase64(file: File, limit: number): Promise<Result<string, string>> {
  const bytes = await file
    .slice(0, limit + 1)
    .arrayBuffer()
    .catch(() => undefined)
  if (!bytes) return { ok: false, error: `${file.name} cannot be read. Has it been moved?` }
  return {
    ok: true,
    value: btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join('')),
  }
}

/** The host decodes it, so that the window and the command read a file alike. */
export async function readProgram(file: File): Promise<Result<string, string>> {
  const base64 = await readBase64(file, MAX_PROGRAM_BYTES)
  if (!base64.ok) return base64
  const reply = await client.call('decodeProgram', { name: file.name, base64: base64.value })
  return reply.ok ? reply : { ok: false, error: reply.error.message }
}
