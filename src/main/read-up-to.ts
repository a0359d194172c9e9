import { createReadStream } from 'node:fs'

/** Reads a file, or standard input for `-`, and stops as soon as it is past `limit` bytes. */
export async function readUpTo(file: string, limit: number): Promise<Buffer> {
  const source: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file)
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of source) {
    chunks.push(chunk)
    size += chunk.length
    if (size > limit) break
  }
  return Buffer.concat(chunks)
}
