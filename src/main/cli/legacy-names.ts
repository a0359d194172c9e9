import { isUtf8 } from 'node:buffer'
import { existsSync, readdir, type Dirent } from 'node:fs'

// On Linux a name is bytes, and an old zip of a class's work leaves names that are not UTF-8.
// Node cannot open those by text, so they are spelt in Latin-1, which loses no byte.

/** What Node puts in an argument for each byte that it cannot read. */
export const UNREADABLE = '\uFFFD'

/** The way to a file whose name, or any of whose folders' names, is spelt in Latin-1. */
export function pathOnDisk(path: string): string | Buffer {
  if (process.platform !== 'linux' || !/[\x80-\xFF]/.test(path) || existsSync(path)) return path
  return path.split(/(?=\/)/).reduce((before, part) => {
    const usual = Buffer.concat([before, Buffer.from(part)])
    return existsSync(usual) ? usual : Buffer.concat([before, Buffer.from(part, 'latin1')])
  }, Buffer.alloc(0))
}

/** `readdir` as the search for files calls it. */
export function listFolder(
  folder: string,
  _options: unknown,
  done: (error: Error | null, entries: Dirent[]) => void,
): void {
  readdir(pathOnDisk(folder), { withFileTypes: true, encoding: 'latin1' }, (error, entries) => {
    for (const entry of error ? [] : entries) {
      const bytes = Buffer.from(entry.name, 'latin1')
      if (isUtf8(bytes)) entry.name = bytes.toString()
    }
    done(error, entries)
  })
}
