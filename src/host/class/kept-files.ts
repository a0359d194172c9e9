import { sum } from 'es-toolkit'
import { z } from 'zod'
import { fromBase64, shortHash, toBase64 } from '../../base/bytes'
import { newId } from '../../base/ids'
import { fail, ok, type Result } from '../../base/result'
import type { ClassFile, OfferedFile } from '../../shared/class-calls'
import { oversized } from '../../shared/files'
import { identify } from '../../shared/hand-ins/identify'
import { CLASS_LIMITS, MAX_CLASS_BYTES } from '../../shared/hand-ins/limits'
import { UniqueNames } from '../../shared/hand-ins/read'
import { LANGUAGE_IDS, languageOfFile } from '../../shared/languages'
import { toText } from '../formats/json'
import { packProfile } from '../formats/profile-file'
import { decodeProgram } from '../formats/program-file'
import type { Disk } from '../storage/disk'
import { findDocument } from '../storage/find-document'
import { join } from '../storage/paths'
import { openHandIn, outlineOf } from './pupil-work'

export const CLASS_FOLDER = 'class'
const FOLDER = join(CLASS_FOLDER, 'files')

const outlineSchema = z.object({
  name: z.string(),
  saved: z.string().nullable(),
  last: z.string().nullable(),
  histories: z.array(z.string()).readonly(),
  recorded: z.record(z.string(), z.int()),
})

const named = z.object({ id: z.string(), path: z.string() })
const keptSchema = z.discriminatedUnion('kind', [
  named.extend({ kind: z.literal('profile'), outline: outlineSchema, base64: z.string() }),
  named.extend({ kind: z.literal('program'), code: z.string(), language: z.enum(LANGUAGE_IDS) }),
  named.extend({ kind: z.literal('unusable'), problem: z.string() }),
])
export type KeptFile = z.infer<typeof keptSchema>

const LOT = { kind: 'classFiles', schema: z.object({ files: z.array(keptSchema) }) } as const

const TOO_MANY = `A class may keep ${CLASS_LIMITS.files.toLocaleString('en')} files and ${CLASS_LIMITS.megabytes} MB at most, and the rest of these were left out. Clear the class first.`

/** The files that a teacher has added. Those that came together are saved together, as one lot. */
export class KeptFiles {
  /** By the file that each lot is saved in. */
  readonly #lots = new Map<string, readonly KeptFile[]>()
  readonly #byId = new Map<string, KeptFile>()

  constructor(private readonly disk: Disk) {}

  /** Reads the lots that have not been read yet, and gives a sentence for each that cannot be. */
  read(): string[] {
    const listed = this.#listLots()
    if (!listed.ok) return [listed.error]
    return listed.value.flatMap((lot) => {
      if (this.#lots.has(lot)) return []
      const found = findDocument((path) => this.disk.open(path), lot, LOT)
      const files = found.ok ? found.value.value?.files : undefined
      if (files) this.#hold(lot, files)
      const problem = found.ok ? found.value.fault?.message : found.error
      return problem ? `${problem} Add the class’s files again.` : []
    })
  }

  get all(): KeptFile[] {
    return [...this.#byId.values()]
  }

  find(id: string): KeptFile | undefined {
    return this.#byId.get(id)
  }

  /** Gives those that are new. A file with the same path and contents as another is not. */
  add(offered: readonly OfferedFile[]): Result<KeptFile[], string> {
    const names = new UniqueNames()
    for (const { path } of this.all) names.take(path)
    const fresh = new Map<string, KeptFile>()
    for (const file of offered) {
      const id = shortHash(JSON.stringify(file))
      if (this.#byId.has(id) || fresh.has(id)) continue
      fresh.set(id, { ...examine(file, id), path: names.take(file.path) })
    }
    const files = [...fresh.values()]
    const all = [...this.all, ...files]
    if (all.length > CLASS_LIMITS.files || sum(all.map(sizeOf)) > MAX_CLASS_BYTES) {
      return fail(TOO_MANY)
    }
    if (files.length > 0) this.#save(join(FOLDER, `${newId()}.json`), files)
    return ok(files)
  }

  remove(id: string): void {
    for (const [lot, files] of this.#lots) {
      const others = files.filter((file) => file.id !== id)
      if (others.length < files.length) this.#save(lot, others)
    }
    this.#byId.delete(id)
  }

  /** Also removes any lot that is damaged. A failure is a sentence. */
  clear(): Result<null, string> {
    const listed = this.#listLots()
    if (!listed.ok) return listed
    for (const lot of listed.value) if (this.disk.open(lot).ok) this.disk.replace(lot, null)
    this.#lots.clear()
    this.#byId.clear()
    return ok(null)
  }

  #listLots(): Result<string[], string> {
    const listed = this.disk.list(FOLDER)
    if (!listed.ok) return fail(`The class’s files cannot be read: ${listed.error}.`)
    const names = listed.value.map(({ name }) => name).filter((name) => name.endsWith('.json'))
    return ok(names.map((name) => join(FOLDER, name)))
  }

  #save(lot: string, files: readonly KeptFile[]): void {
    this.#hold(lot, files)
    this.disk.replace(lot, files.length > 0 ? toText(LOT.kind, { files }) : null)
  }

  #hold(lot: string, files: readonly KeptFile[]): void {
    this.#lots.set(lot, files)
    for (const file of files) this.#byId.set(file.id, file)
  }
}

/** A file without its contents, which a page has no use for. */
export function withoutContents(file: KeptFile): ClassFile {
  const { id, path } = file
  if (file.kind === 'profile') return { id, path, kind: 'profile', outline: file.outline }
  return file.kind === 'program' ? { id, path, kind: 'program' } : file
}

const sizeOf = (file: KeptFile): number =>
  file.kind === 'profile' ? file.base64.length : file.kind === 'program' ? file.code.length : 0

function examine(file: OfferedFile, id: string): KeptFile {
  const { path } = file
  const unusable = (problem: string): KeptFile => ({ id, path, kind: 'unusable', problem })
  if ('problem' in file) return unusable(file.problem)
  const bytes = fromBase64(file.base64)
  if (identify(path, bytes) !== 'profile') {
    const code = decodeProgram(bytes, path)
    const language = languageOfFile(path) ?? 'javascript'
    return code.ok
      ? { id, path, kind: 'program', code: code.value, language }
      : unusable(code.error)
  }
  const tooLarge = oversized('It', bytes.length, 'profile')
  const handIn = tooLarge ? fail(tooLarge) : openHandIn(bytes)
  if (!handIn.ok) return unusable(handIn.error)
  const base64 = toBase64(packProfile(handIn.value))
  return { id, path, kind: 'profile', outline: outlineOf(handIn.value), base64 }
}
