import {
  appendFileSync,
  existsSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join, parse } from 'node:path'
import type { Entry } from '../../games/kit/run'
import { replayRecord, toLine, type RunHeader } from '../../host/formats/run-record'
import { decodeText } from '../../base/text'
import { causeOf } from '../../base/system-error'
import { complain, InputError } from './output'

/** Writes each entry as it is played. A sequel is a run of its own, so it goes to `NAME-2.EXT` and so on. */
export class Recorder {
  #runs = 0
  #file: string

  constructor(private readonly firstFile: string) {
    this.#file = firstFile
  }

  begin(header: RunHeader): void {
    const { dir, name, ext } = parse(this.firstFile)
    if (++this.#runs > 1) this.#file = join(dir, `${name}-${this.#runs}${ext}`)
    this.#write(() => {
      keepEarlierRecording(this.#file)
      writeFileSync(this.#file, toLine(header))
    })
  }

  add(entry: Entry): void {
    this.#write(() => appendFileSync(this.#file, toLine(entry)))
  }

  #write(write: () => void): void {
    try {
      write()
    } catch (error) {
      throw new InputError(`The game cannot be recorded to ${this.#file}: ${causeOf(error)}.`)
    }
  }
}

/** Moves a recording that is in the way to `NAME.earlier-1.EXT`, or the next number that is free. */
function keepEarlierRecording(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats?.isFile() || stats.size === 0) return
  // A slip such as `--record room.json` must not move someone's level.
  if (!replayRecord(decodeText(readFileSync(file))).ok) {
    throw new Error('it would overwrite a file that is not a recorded game')
  }
  const { dir, name, ext } = parse(file)
  const earlier = (number: number) => join(dir, `${name}.earlier-${number}${ext}`)
  let number = 1
  while (existsSync(earlier(number))) number++
  renameSync(file, earlier(number))
  complain(`The earlier recording is kept as ${earlier(number)}.`)
}
