import { statSync, type readdir } from 'node:fs'
import { join } from 'node:path'
import { glob } from 'tinyglobby'
import { fail, type Result } from '../../games/kit/result'
import { MAX_PROGRAM_BYTES } from '../../shared/programs'
import { decodeProgram } from '../formats/program-file'
import { readUpTo } from '../read-up-to'
import { causeOf } from '../system-error'
import { listFolder, pathOnDisk, UNREADABLE } from './legacy-names'

/** Notepad adds .txt to a name without being asked. */
const IN_A_FOLDER = '**/*.{js,mjs,js.txt}'
const SEARCH = {
  caseSensitiveMatch: false,
  expandDirectories: false,
  ignore: '**/node_modules/**',
  fs: { readdir: listFolder as typeof readdir },
}

const byName = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true })

/** The files that arguments stand for. One that matches nothing stays, to be reported as unreadable. */
export async function findPrograms(names: readonly string[]): Promise<string[]> {
  const found = await Promise.all(names.map(expand))
  return [...new Set(found.flat())]
}

async function expand(name: string): Promise<string[]> {
  const kind = kindOf(name)
  // A name that exists is never a pattern, whatever brackets it holds.
  if (kind === 'file') return [name]
  const files = await (kind === 'folder'
    ? inFolder(name)
    : matching(name.replaceAll(UNREADABLE, '?')))
  return files.length > 0 ? files.sort(byName) : [name]
}

async function inFolder(folder: string): Promise<string[]> {
  return (await glob(IN_A_FOLDER, { ...SEARCH, cwd: folder })).map((file) => join(folder, file))
}

/** Windows' shells leave patterns to the program. Only `*` and `?` are special, as they are there. */
async function matching(name: string): Promise<string[]> {
  const wildcard = name.search(/[*?]/)
  if (wildcard < 0) return []
  const path = process.platform === 'win32' ? name.replaceAll('\\', '/') : name
  const split = path.lastIndexOf('/', wildcard) + 1
  const folder = path.slice(0, split) || '.'
  const pattern = path.slice(split).replace(/[()[\]{}!+@|]/g, '\\$&')
  return (await glob(pattern, { ...SEARCH, cwd: folder })).map((file) => join(folder, file))
}

function kindOf(name: string): 'file' | 'folder' | undefined {
  try {
    return statSync(pathOnDisk(name)).isDirectory() ? 'folder' : 'file'
  } catch {
    return undefined
  }
}

/** A failure is the second half of a sentence. */
export async function readProgramFile(file: string): Promise<Result<string, string>> {
  if (kindOf(file) === 'folder') return fail('it is a folder with no .js files in it')
  try {
    return decodeProgram(await readUpTo(pathOnDisk(file), MAX_PROGRAM_BYTES))
  } catch (error) {
    return fail(causeOf(error))
  }
}
