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

/** The host decodes it, so that the window and the command read a file alike. */
export async function readProgram(file: File): Promise<Result<string, string>> {
  const { name } = file
  const bytes = await file
    .slice(0, MAX_PROGRAM_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined)
  if (!bytes) return { ok: false, error: `${name} cannot be read. Has it been moved?` }
  const base64 = btoa(
    Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''),
  )
  const reply = await client.call('decodeProgram', { name, base64 })
  return reply.ok ? reply : { ok: false, error: reply.error.message }
}
