import { toBase64 } from '../../base/bytes'
import type { ClassFile, OfferedFile } from '../../shared/class-calls'
import { MEGABYTE, oversized } from '../../shared/files'
import { byName, readHandIns, type HandIn } from '../../shared/hand-ins/read'
import type { Source } from '../../shared/hand-ins/source'
import { describeRepeats, PICKED_FOLDER } from '../../shared/hand-ins/words'
import { client } from '../bridge/client.svelte'
import { pickSources, takeDrop } from './sources'

/** The host takes files a lot at a time, so that no call is huge and the first pupils show early. */
const LOT = { files: 250, bytes: MEGABYTE }

/** The files that the host keeps for the class. More can be added at any time. */
export class ClassFiles {
  /** In order of path. */
  all = $state.raw<readonly ClassFile[]>([])
  /** How many picks and drops are being unpacked. */
  reading = $state(0)
  /** Why the last files were refused, or why kept ones cannot be read. */
  complaints = $state.raw<readonly string[]>([])
  /** What else there is to know about the last files. */
  note = $state('')

  /** `onchange` is given the files that are new, if any are. */
  constructor(private readonly onchange: (added: readonly ClassFile[]) => void) {}

  show(files: readonly ClassFile[]): void {
    this.all = files.toSorted((a, b) => byName(a.path, b.path))
  }

  async pick(what: 'files' | 'folder'): Promise<void> {
    const sources = await pickSources(what)
    if (sources.length > 0) await this.#add(sources, what === 'folder' ? [PICKED_FOLDER] : [])
  }

  drop(event: DragEvent): void {
    void takeDrop(event)?.then((sources) => this.#add(sources, []))
  }

  async remove({ id }: ClassFile): Promise<void> {
    const reply = await client.call('removeFromClass', { file: id })
    if (reply.ok) this.#keepOnly(this.all.filter((file) => file.id !== id))
  }

  /** Returns whether they are gone. */
  async clear(): Promise<boolean> {
    const reply = await client.call('clearClass', {})
    this.complaints = reply.ok ? [] : [reply.error.message]
    if (reply.ok) this.#keepOnly([])
    return reply.ok
  }

  #keepOnly(files: readonly ClassFile[]): void {
    this.all = files
    this.note = ''
    this.onchange([])
  }

  async #add(sources: readonly Source[], notes: readonly string[]): Promise<void> {
    this.complaints = []
    this.note = ''
    this.reading++
    try {
      const read = await readHandIns(sources, 'either')
      if (read.ok) await this.#send(read.value, notes)
      else this.complaints = [read.error]
    } finally {
      this.reading--
    }
  }

  async #send(handIns: readonly HandIn[], notes: readonly string[]): Promise<void> {
    let repeats = 0
    for (const lot of inLots(handIns)) {
      const reply = await client.call('addToClass', { files: lot.map(offer) })
      if (!reply.ok) {
        this.complaints = [reply.error.message]
        return
      }
      repeats += lot.length - reply.value.length
      this.show([...this.all, ...reply.value])
      this.onchange(reply.value)
    }
    this.note = [...(repeats > 0 ? [describeRepeats(repeats)] : []), ...notes].join(' ')
  }
}

function offer({ path, contents }: HandIn): OfferedFile {
  if (!contents.ok) return { path, problem: contents.error }
  const problem = oversized('It', contents.value.length, 'profile')
  return problem ? { path, problem } : { path, base64: toBase64(contents.value) }
}

function* inLots(handIns: readonly HandIn[]): Generator<HandIn[]> {
  let lot: HandIn[] = []
  let bytes = 0
  for (const handIn of handIns) {
    const size = handIn.contents.ok ? handIn.contents.value.length : 0
    if (lot.length === LOT.files || (lot.length > 0 && bytes + size > LOT.bytes)) {
      yield lot
      ;[lot, bytes] = [[], 0]
    }
    lot.push(handIn)
    bytes += size
  }
  if (lot.length > 0) yield lot
}
