import { openSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import type { Entry } from '../../games/kit/run'
import { replayRecord, toLine, type RunHeader } from '../formats/run-record'
import { decodeText } from '../formats/text'
import { causeOf } from '../system-error'
import { InputError } from './output'

/** Starts a run file, and returns the function that adds each entry to it as it is played. */
export function startRecording(file: string, header: RunHeader): (entry: Entry) => void {
  function attempt<Value>(write: () => Value): Value {
    try {
      return write()
    } catch (error) {
      throw new InputError(`The game cannot be recorded to ${file}: ${causeOf(error)}.`)
    }
  }
  const descriptor = attempt(() => {
    if (holdsOtherWork(file))
      throw new Error('it would overwrite a file that is not a recorded game')
    return openSync(file, 'w')
  })
  const record = (line: RunHeader | Entry) => attempt(() => writeFileSync(descriptor, toLine(line)))
  record(header)
  return record
}

/** A slip such as `--record room.json` must not cost someone their level. */
function holdsOtherWork(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats?.isFile() || stats.size === 0) return false
  return !replayRecord(decodeText(readFileSync(file))).ok
}
