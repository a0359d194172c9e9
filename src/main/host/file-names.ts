import { randomBytes } from 'node:crypto'

/** A name for a file or folder that sorts by when it was made. */
export function newId(): string {
  const time = new Date().toISOString().replace(/\D/g, '')
  return `${time.slice(0, 8)}-${time.slice(8)}-${randomBytes(3).toString('hex')}`
}

/** A name that every system can give a file. */
export function fileName(stem: string, extension: string): string {
  const safe = Array.from(stem.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'))
    .slice(0, 60)
    .join('')
  return `${safe.replace(/^-|-$/g, '') || 'turnstone'}.${extension}`
}
