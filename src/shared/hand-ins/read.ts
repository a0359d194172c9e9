import { fail, ok, type Result } from '../../base/result'
import { identify, kindByName, type HandInKind } from './identify'
import { Allowance, CLASS_LIMITS, PastLimit } from './limits'
import { unreadable, type FoundSource, type Source } from './source'
import { describeUnwanted, PROBLEMS, type Wanted } from './words'

/** One line of a class's results: a file to judge, or sentences that account for it. */
export interface HandIn {
  readonly path: string
  readonly contents: Result<Uint8Array, string>
}

/** A source that has been counted against the limits. `depth` is the number of zips round it. */
interface Found {
  readonly source: FoundSource
  readonly depth: number
}

export const byName = new Intl.Collator('en', { numeric: true }).compare

/**
 * Opens folders and zips, and accounts for every file in them, in memory alone. The given sources
 * keep their order, and what each holds is sorted. A failure is a sentence that names a limit.
 */
export async function readHandIns(
  sources: readonly Source[],
  wanted: Wanted,
): Promise<Result<HandIn[], string>> {
  const reader = new HandInReader(wanted)
  try {
    // Everything is counted before it is read, so that a refusal is quick.
    const groups: Found[][] = []
    for (const source of sources) groups.push(await reader.find(source, 0))
    const handIns: HandIn[] = []
    for (const group of groups) {
      handIns.push(...(await reader.read(group)).sort((a, b) => byName(a.path, b.path)))
    }
    return ok(handIns)
  } catch (error) {
    if (error instanceof PastLimit) return fail(error.message)
    throw error
  }
}

class HandInReader {
  readonly #allowance = new Allowance()
  readonly #ids = new Set<string>()

  constructor(private readonly wanted: Wanted) {}

  /** Goes through folders, and through zips that are named as such. */
  async find(source: Source, depth: number): Promise<Found[]> {
    if (source.type === 'folder') {
      const found: Found[][] = []
      for await (const inner of source.list()) found.push(await this.find(inner, depth))
      if (found.length > 0) return found.flat()
      return this.find(unreadable(source.path, PROBLEMS.emptyFolder), depth)
    }
    if (source.type === 'file' && source.id !== undefined) {
      if (this.#ids.has(source.id)) return []
      this.#ids.add(source.id)
    }
    this.#count([source])
    return this.#lookInto({ source, depth })
  }

  async read(found: readonly Found[]): Promise<HandIn[]> {
    const handIns: HandIn[] = []
    for (const { source, depth } of found) {
      const { path } = source
      const contents = source.type === 'file' ? await source.read() : fail(source.problem)
      const kind = contents.ok && identify(path, contents.value)
      if (!kind || this.#wants(kind)) handIns.push({ path, contents })
      else if (kind !== 'zip') {
        handIns.push({ path, contents: fail(describeUnwanted(kind, this.wanted)) })
      } else handIns.push(...(await this.read(await this.#unzip(path, contents.value, depth))))
    }
    return handIns
  }

  #wants(kind: HandInKind): boolean {
    return this.wanted === 'either' ? ['program', 'profile'].includes(kind) : kind === this.wanted
  }

  #count(sources: readonly FoundSource[]): void {
    this.#allowance.countFiles(sources.length)
    for (const source of sources) {
      if (source.type === 'file') this.#allowance.countBytes(source.size, source.path)
    }
  }

  async #lookInto(found: Found): Promise<Found[]> {
    const { source, depth } = found
    if (source.type !== 'file' || kindByName(source.path) !== 'zip') return [found]
    const bytes = await source.read()
    if (!bytes.ok) return [{ source: unreadable(source.path, bytes.error), depth }]
    const isZip = identify(source.path, bytes.value) === 'zip'
    return isZip ? this.#unzip(source.path, bytes.value, depth) : [found]
  }

  async #unzip(path: string, bytes: Uint8Array, depth: number): Promise<Found[]> {
    const unopened = (problem: string) => [{ source: unreadable(path, problem), depth }]
    if (depth === CLASS_LIMITS.zipDepth) return unopened(PROBLEMS.deepZip)
    // The libraries are loaded only when they are needed, so that one program is checked sooner.
    const { openZip } = await import('./zip')
    const zip = await openZip(path, bytes, this.#allowance)
    if (zip.type === 'damaged') return unopened(PROBLEMS.damagedZip)
    if (zip.type === 'document') return unopened(describeUnwanted('document', this.wanted))
    if (zip.sources.length === 0) return unopened(PROBLEMS.emptyZip)

    // What a zip holds is counted in its place, unless the zip itself is the larger.
    const held = zip.sources.reduce((sum, one) => sum + (one.type === 'file' ? one.size : 0), 0)
    this.#allowance.countFiles(-1)
    this.#allowance.countBytes(-Math.min(held, bytes.length), path)
    this.#count(zip.sources)
    const found: Found[] = []
    for (const source of zip.sources) {
      found.push(...(await this.#lookInto({ source, depth: depth + 1 })))
    }
    return found
  }
}

/** Gives each of a class's files a name of its own: a second `goal.js` is `goal.js (2)`. */
export class UniqueNames {
  readonly #uses = new Map<string, number>()

  take(path: string): string {
    const uses = (this.#uses.get(path) ?? 0) + 1
    this.#uses.set(path, uses)
    return uses === 1 ? path : this.take(`${path} (${uses})`)
  }
}
