import {
  Uint8ArrayReader,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js'
import { isPartOfDocument } from './identify'
import { PastLimit, type Allowance } from './limits'
import { isLitter, unreadable, type FoundSource } from './source'
import { unpack } from './unpack'
import { PROBLEMS } from './words'

export type ZipContents =
  | { readonly type: 'files'; readonly sources: readonly FoundSource[] }
  | { readonly type: 'document' }
  | { readonly type: 'damaged' }

/** A name is only ever shown, so one such as `../a.js` can do no harm. */
const OPTIONS = { filenameValidation: 'tolerant' } as const

/** Lists a zip's files and empty folders, and unpacks nothing until a file is read. */
export async function openZip(
  path: string,
  bytes: Uint8Array,
  allowance: Allowance,
): Promise<ZipContents> {
  const sources: FoundSource[] = []
  const folders = new Set<string>()
  try {
    const zip = new ZipReader(new Uint8ArrayReader(bytes), OPTIONS)
    for await (const entry of zip.getEntriesGenerator()) {
      allowance.countZipEntry()
      if (isPartOfDocument(entry.filename)) return { type: 'document' }
      const { inner, isFile } = placeOf(entry)
      if (isFile && !entry.directory)
        sources.push(sourceOf(`${path}/${inner}`, bytes, entry, allowance))
      else if (inner !== '') folders.add(`${path}/${inner}/`)
    }
    // The zip lists more entries than it counts, and the rest would be passed over in silence.
    if (zip.warnings?.some(({ reason }) => reason === WARNING_TRAILING_CENTRAL_DIRECTORY_DATA)) {
      return { type: 'damaged' }
    }
  } catch (error) {
    if (error instanceof PastLimit) throw error
    return { type: 'damaged' }
  }
  return { type: 'files', sources: [...sources, ...emptyAmong(folders, sources)] }
}

/** Litter stands for the folder that it is in, which may hold nothing else. */
function placeOf({ filename }: Entry): { inner: string; isFile: boolean } {
  // Some of Windows' tools write backslashes.
  const names = filename.split(/[/\\]/).filter((name) => name !== '' && name !== '.')
  const litter = names.findIndex(isLitter)
  const inner = (litter < 0 ? names : names.slice(0, litter)).join('/')
  return { inner, isFile: litter < 0 && !filename.endsWith('\\') }
}

/** In sorted order, whatever a folder holds comes straight after it. */
function emptyAmong(folders: ReadonlySet<string>, files: readonly FoundSource[]): FoundSource[] {
  const paths = [...folders, ...files.map(({ path }) => path)].sort()
  return paths
    .filter((path, index) => folders.has(path) && !paths[index + 1]?.startsWith(path))
    .map((path) => unreadable(path.slice(0, -1), PROBLEMS.emptyFolder))
}

function sourceOf(
  path: string,
  zip: Uint8Array,
  entry: FileEntry,
  allowance: Allowance,
): FoundSource {
  if (entry.encrypted) return unreadable(path, PROBLEMS.encrypted)
  const size = Math.max(entry.compressedSize, entry.uncompressedSize)
  // What an entry gives beyond its stated size counts too, so many that lie are refused.
  const read = () => unpack(zip, entry, (excess) => allowance.countBytes(excess, path))
  return { type: 'file', path, size, read }
}
