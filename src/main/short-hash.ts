import { createHash } from 'node:crypto'

/** Stands for some text in a file's name, the same on every launch. */
export const shortHash = (text: string, digits = 16): string =>
  createHash('sha256').update(text).digest('hex').slice(0, digits)
