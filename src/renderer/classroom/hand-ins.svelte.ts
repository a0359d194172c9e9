import type { Result } from '../../base/result'
import type { CallError } from '../../shared/contract'
import type { CarriedFile } from '../../shared/files'
import { byName, readHandIns, type HandIn } from '../../shared/hand-ins/read'
import type { Source } from '../../shared/hand-ins/source'
import { describeRepeats, PICKED_FOLDER, type Wanted } from '../../shared/hand-ins/words'
import { MAX_PROGRAM_BYTES } from '../../shared/programs'
import { sendFile } from '../bridge/files'
import { Marking, Row } from './marking.svelte'
import { pickSources, takeDrop } from './sources'
import { TakenFiles } from './taken-files'

type Mark<Marks> = (file: CarriedFile & { ticket: string }) => Promise<Result<Marks, CallError>>

const STOPPED = { ok: false, error: { code: 'stale', message: 'It was stopped.' } } as const

/** The files that a teacher has chosen or dropped, each with its marks. More can be added at any time. */
export class HandIns<Marks> extends Marking<Marks> {
  /** How many picks and drops are being unpacked. */
  reading = $state(0)
  /** Why the last files were refused as a whole. */
  refusal = $state('')
  /** What else there is to know about the last files. */
  note = $state('')
  #taken = new TakenFiles()

  constructor(
    private readonly wanted: Wanted,
    private readonly mark: Mark<Marks>,
  ) {
    super()
  }

  async pick(what: 'files' | 'folder'): Promise<void> {
    const sources = await pickSources(what)
    if (sources.length > 0) await this.#add(sources, what === 'folder' ? [PICKED_FOLDER] : [])
  }

  /** Returns whether the drop held any files. */
  drop(event: DragEvent): boolean {
    return takeDrop(event)?.then((sources) => this.#add(sources, [])) !== undefined
  }

  override clear(): void {
    super.clear()
    this.refusal = this.note = ''
    this.#taken = new TakenFiles()
  }

  async #add(sources: readonly Source[], notes: readonly string[]): Promise<void> {
    const taken = this.#taken
    this.refusal = this.note = ''
    this.reading++
    const read = await readHandIns(sources, this.wanted).finally(() => this.reading--)
    if (taken !== this.#taken) return
    if (!read.ok) {
      this.refusal = read.error
      return
    }
    const fresh = read.value.filter((handIn) => !taken.has(handIn))
    const repeats = read.value.length - fresh.length
    this.note = [...(repeats > 0 ? [describeRepeats(repeats)] : []), ...notes].join(' ')
    const rows = fresh.map((handIn) => this.#rowOf(taken.add(handIn), handIn))
    this.rows = [...this.rows, ...rows].sort((a, b) => byName(a.name, b.name))
    void this.resume()
  }

  #rowOf(name: string, { path, contents }: HandIn): Row<Marks> {
    const row = new Row<Marks>(name, (ticket) => {
      if (!contents.ok) return Promise.resolve(contents)
      const file = new File([contents.value.slice()], path.slice(path.lastIndexOf('/') + 1))
      // One byte past a program's limit is enough for the host to refuse it.
      const limit = this.wanted === 'profile' ? 'profile' : MAX_PROGRAM_BYTES + 1
      // The host cannot stop a job that it has not been given yet.
      return sendFile(file, limit, async (carried) =>
        this.awaits(ticket) ? this.mark({ ...carried, ticket }) : STOPPED,
      )
    })
    if (!contents.ok) row.outcome = contents
    return row
  }
}
