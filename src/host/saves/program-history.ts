import { z } from 'zod'
import { ok, type Result } from '../../base/result'
import { VERSION_CAUSES, type ProgramVersions, type Version } from '../../shared/programs'
import { toText } from '../formats/json'
import { newId } from '../../base/ids'
import type { Disk } from '../storage/disk'
import { findDocument } from '../storage/find-document'
import { join } from '../storage/paths'
import { fileStem } from './file-names'

/** A file is written whole for each version that it gains, so it is kept small. */
const VERSIONS_PER_FILE = 50
const MARK = '.versions-'

const versionsFileSchema = z.object({
  level: z.string(),
  versions: z.array(
    z.object({
      code: z.string(),
      time: z.string(),
      cause: z.enum(VERSION_CAUSES),
      stars: z.int().min(0).max(3).optional(),
    }),
  ),
})

export const VERSIONS_FILE = { kind: 'programVersions', schema: versionsFileSchema } as const

interface WrittenFile {
  readonly file: string
  versions: readonly Version[]
}

export const isVersionsFile = (path: string): boolean => path.includes(MARK)

/** No other profile has it, unless that is a copy of this one. */
export const idOfVersionsFile = (path: string): string => path.split(MARK)[1] ?? ''

/**
 * The earlier versions of one level's program. None is ever dropped. Each launch writes files of
 * its own, so keeping a version needs no read, and cannot clash with another computer.
 */
export class ProgramHistory {
  /** This launch's files, oldest first. */
  readonly #written: WrittenFile[] = []
  readonly #prefix: string

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
    private readonly level: string,
    /** The names in the folder when it was opened, since a keystroke must not wait for a listing. */
    private readonly namesAtOpening: readonly string[],
  ) {
    this.#prefix = fileStem(level) + MARK
  }

  /** The files that must be saved before the code that they keep is replaced. */
  get files(): string[] {
    return this.#written.map(({ file }) => file)
  }

  keep({ code, cause, stars }: Omit<Version, 'time'>): void {
    if (code.trim() === '') return
    const last = this.#written.at(-1)
    const newest = last?.versions.at(-1)
    if (newest?.code === code && newest.cause === cause && (stars ?? 0) <= (newest.stars ?? 0))
      return

    const hasRoom = last && last.versions.length < VERSIONS_PER_FILE
    const written = hasRoom ? last : this.#beginFile()
    const version = { code, time: new Date().toISOString(), cause, stars }
    written.versions = withoutRepeats([...written.versions, version])
    this.#save(written)
  }

  list(): ProgramVersions {
    const { disk } = this
    const stored = this.#storedFiles()
    const problems = stored.ok ? [] : [`Older versions cannot be read: ${stored.error}.`]
    const files = [...new Set([...(stored.ok ? stored.value : []), ...this.files])]
    const versions = files.flatMap((file) => {
      const own = this.#written.find((written) => written.file === file)
      if (own) return own.versions
      const found = findDocument((path) => disk.read(path), file, VERSIONS_FILE)
      const problem = found.ok ? found.value.fault?.message : found.error
      if (problem) problems.push(problem)
      const contents = found.ok ? found.value.value : undefined
      return contents?.level === this.level ? contents.versions : []
    })
    return { versions: withoutRepeats(versions).reverse(), problems }
  }

  saveAgain(): void {
    for (const written of this.#written) this.#save(written)
  }

  #save({ file, versions }: WrittenFile): void {
    this.disk.replace(file, toText(VERSIONS_FILE.kind, { level: this.level, versions }))
  }

  #beginFile(): WrittenFile {
    const ids = [...this.namesAtOpening, ...this.files].flatMap((name) => name.split(MARK)[1] ?? [])
    const written = { file: join(this.folder, `${this.#prefix}${newId(ids)}.json`), versions: [] }
    this.#written.push(written)
    return written
  }

  #storedFiles(): Result<string[], string> {
    const entries = this.disk.list(this.folder)
    if (!entries.ok) return entries
    const names = entries.value.map(({ name }) => name)
    const own = names.filter((name) => name.startsWith(this.#prefix) && name.endsWith('.json'))
    return ok(own.map((name) => join(this.folder, name)))
  }
}

/** The same code stands once, in its latest place, with the most stars that it earned. */
function withoutRepeats(versions: readonly Version[]): Version[] {
  const byCode = new Map<string, Version>()
  for (const version of versions) {
    const earlier = byCode.get(version.code)?.stars
    const stars = earlier === undefined ? version.stars : Math.max(earlier, version.stars ?? 0)
    byCode.delete(version.code)
    byCode.set(version.code, { ...version, stars })
  }
  return [...byCode.values()]
}
