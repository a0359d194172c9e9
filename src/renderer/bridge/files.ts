import type { Result } from '../../base/result'
import { BRIDGE_NAME } from '../../shared/bridge'
import type { CallError } from '../../shared/contract'
import { oversized, type CarriedFile, type FileKind } from '../../shared/files'
import { MAX_PROGRAM_BYTES } from '../../shared/programs'
import { client } from './client.svelte'

/** The browser's own dialog gives a page a file's name and bytes, and never its path. */
export function pickFiles(options: { accept: string; multiple: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options })
  // An iPad greys out every file if it does not know one of the extensions.
  if (matchMedia('(pointer: coarse)').matches) input.accept = ''
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(Array.from(input.files ?? []))
    input.click()
  })
}

/** A dropped folder comes as a file that cannot be read. */
export interface GivenFile {
  readonly file: File
  readonly isFolder: boolean
}

export function droppedFiles({ dataTransfer }: DragEvent): GivenFile[] {
  return Array.from(dataTransfer?.items ?? []).flatMap((item) => {
    const file = item.getAsFile()
    return file ? { file, isFolder: item.webkitGetAsEntry()?.isDirectory ?? false } : []
  })
}

/** A download is kept long enough for someone to choose a folder. */
const KEEP_DOWNLOAD_MS = 10 * 60 * 1000

export function saveFile(name: string, contents: BlobPart): void {
  // With any more definite type, a browser might add an extension of its own to the name.
  const file = new File([contents], name, { type: 'application/octet-stream' })
  const bridge = window[BRIDGE_NAME]
  if (!bridge?.saveFile) download(file)
  else void file.arrayBuffer().then((bytes) => bridge.saveFile?.(name, new Uint8Array(bytes)))
}

function download(file: File): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: file.name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS)
}

export const fileOf = ({ name, base64 }: CarriedFile): File =>
  new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name)

export const PROGRAM_FILES = '.js,.mjs,.py,.txt'

/** `what` is the kind of file, whose limit it must keep to, or how many of its first bytes to read. */
export function carry(file: File, what: FileKind | number): Promise<Result<CarriedFile, string>> {
  const { name } = file
  const tooLarge = typeof what === 'string' && oversized(name, file.size, what)
  if (tooLarge) return Promise.resolve({ ok: false, error: tooLarge })
  const reader = new FileReader()
  return new Promise((resolve) => {
    reader.onloadend = () => {
      const { result } = reader
      resolve(
        typeof result === 'string'
          ? { ok: true, value: { name, base64: result.split(',')[1] ?? '' } }
          : { ok: false, error: `${name} cannot be read. Is it a folder, or has it been moved?` },
      )
    }
    reader.readAsDataURL(typeof what === 'number' ? file.slice(0, what) : file)
  })
}

/** Gives a file to one of the host's readers. A failure is a sentence for the player. */
export async function sendFile<Value>(
  file: File,
  what: FileKind | number,
  send: (file: CarriedFile) => Promise<Result<Value, CallError>>,
): Promise<Result<Value, string>> {
  const carried = await carry(file, what)
  if (!carried.ok) return carried
  const reply = await send(carried.value)
  return reply.ok ? reply : { ok: false, error: reply.error.message }
}

/** The host decodes it, so that the window and the command read a file alike. */
export const readProgram = (file: File): Promise<Result<string, string>> =>
  // One byte past the limit is enough for the host to refuse it.
  sendFile(file, MAX_PROGRAM_BYTES + 1, (carried) => client.call('decodeProgram', carried))
