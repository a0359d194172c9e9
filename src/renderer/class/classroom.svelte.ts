import type { Pupil } from '../../shared/player-calls'
import { client } from '../bridge/client.svelte'
import { sendFile } from '../bridge/files'

/** The pupils in a teacher's table: this computer's, or those of some exported profiles. */
export class Classroom {
  source = $state<'computer' | 'files'>('computer')
  pupils = $state.raw<readonly Pupil[]>([])
  /** How many files are still to be read. */
  waiting = $state(0)
  #unread = $state.raw<readonly string[]>([])
  #requests = 0

  get complaints(): string[] {
    const partly = this.pupils.flatMap(({ name, problems }) =>
      problems.map((one) => `${name}: ${one}`),
    )
    return [...this.#unread, ...partly]
  }

  async readComputer(): Promise<void> {
    const request = this.#begin('computer', 0)
    const reply = await client.call('pupils', {})
    if (reply.ok && request === this.#requests) this.pupils = reply.value
  }

  /** One bad file does not stop the rest. */
  async readFiles(files: readonly File[]): Promise<void> {
    const request = this.#begin('files', files.length)
    for (const file of files) {
      const pupil = await sendFile(file, 'profile', (one) => client.call('readPupil', one))
      if (request !== this.#requests) return
      if (!pupil.ok) this.#unread = [...this.#unread, pupil.error]
      else
        this.pupils = [...this.pupils, pupil.value].sort((a, b) =>
          a.name.localeCompare(b.name, undefined, { numeric: true }),
        )
      this.waiting--
    }
  }

  #begin(source: Classroom['source'], files: number): number {
    this.source = source
    this.waiting = files
    this.pupils = this.#unread = []
    return ++this.#requests
  }
}
