import { existsSync, readdirSync, statSync, type BigIntStats } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, normalize, sep } from 'node:path'
import { glob } from 'tinyglobby'
import { fail, ok } from '../../base/result'
import { MAX_CLASS_BYTES } from '../../shared/hand-ins/limits'
import { byName } from '../../shared/hand-ins/read'
import { isLitter, unreadable, type Source } from '../../shared/hand-ins/source'
import { readUpTo } from '../read-up-to'
import { causeOf } from '../../base/system-error'

/** A place on the disk. On Linux a name need not be UTF-8, so it is opened by its bytes. */
interface Place {
  readonly path: string
  readonly bytes: Buffer
  /** The folders that led here, by which a link back to one of them is known. */
  readonly within: readonly BigIntStats[]
}

const cannotRead = (error: unknown): string => `It cannot be read: ${causeOf(error)}.`

/** What arguments stand for. One that matches nothing stays, to be reported as unreadable. */
export async function findSources(names: readonly string[]): Promise<Source[]> {
  const paths = new Set((await Promise.all(names.map(expand))).flat())
  const sources: Source[] = []
  for (const path of paths) {
    const place = { path, bytes: Buffer.from(path), within: [] }
    sources.push((path === '-' ? undefined : sourceAt(place)) ?? (await readStream(path)))
  }
  return sources
}

/** Windows' shells leave patterns to the program. Only `*` and `?` are special, as they are there. */
async function expand(name: string): Promise<string[]> {
  const wildcard = name.search(/[*?]/)
  // A name that exists is never a pattern, whatever it holds.
  if (wildcard < 0 || existsSync(name)) return [name]
  const path = process.platform === 'win32' ? name.replaceAll('\\', '/') : name
  const split = path.lastIndexOf('/', wildcard) + 1
  const cwd = path.slice(0, split) || '.'
  const matches = await glob(path.slice(split).replace(/[()[\]{}!+@|]/g, '\\$&'), {
    cwd,
    caseSensitiveMatch: false,
    expandDirectories: false,
    onlyFiles: false,
    ignore: '**/node_modules/**',
  })
  const paths = matches.map((match) => join(cwd, match.replace(/\/$/, '')))
  return paths.length > 0 ? paths.sort(byName) : [name]
}

/** Gives nothing for a pipe or a device, whose size cannot be known without reading it. */
function sourceAt(place: Place): Source | undefined {
  const { path, bytes, within } = place
  let stats: BigIntStats
  try {
    stats = statSync(bytes, { bigint: true })
  } catch (error) {
    return unreadable(path, cannotRead(error))
  }
  if (stats.isFile()) {
    const read = () => readFile(bytes).then(ok, (error: unknown) => fail(cannotRead(error)))
    return {
      type: 'file',
      path,
      size: Number(stats.size),
      read,
      id: normalize(bytes.toString('latin1')),
    }
  }
  if (!stats.isDirectory()) return undefined
  // Some shared drives give every folder the number 0.
  if (within.some(({ dev, ino }) => ino !== 0n && dev === stats.dev && ino === stats.ino)) {
    return unreadable(path, 'It is a link to a folder that it is in. Remove the link.')
  }
  return { type: 'folder', path, list: () => listFolder({ ...place, within: [...within, stats] }) }
}

function* listFolder({ path, bytes, within }: Place): Generator<Source> {
  let names: Buffer[]
  try {
    names = readdirSync(bytes, { encoding: 'buffer' })
  } catch (error) {
    yield unreadable(path, cannotRead(error))
    return
  }
  for (const name of names) {
    if (isLitter(String(name))) continue
    const inner = {
      path: join(path, String(name)),
      bytes: Buffer.concat([bytes, Buffer.from(sep), name]),
      within,
    }
    yield sourceAt(inner) ?? unreadable(inner.path, 'It is a pipe or a device, not a file.')
  }
}

async function readStream(path: string): Promise<Source> {
  try {
    const bytes = await readUpTo(path, MAX_CLASS_BYTES)
    return { type: 'file', path, size: bytes.length, read: () => ok(bytes) }
  } catch (error) {
    return unreadable(path, cannotRead(error))
  }
}
