import { readdirSync, readFileSync } from 'node:fs'
import { replayRecord } from '../../src/host/formats/run-record'
import { fixture } from './folders'

export const GOLDEN_RUNS = readdirSync(fixture('golden'))
  .filter((file) => file.endsWith('.jsonl'))
  .map((file) => file.replace('.jsonl', ''))

export const readGolden = (file) => readFileSync(fixture('golden', file), 'utf8')

/** The values in an action or an event. A flag is given by its name, and only when it is set. */
function wordsIn(value) {
  if (typeof value !== 'object' || value === null) return [String(value)]
  return Object.entries(value).flatMap(([key, part]) => {
    if (typeof part === 'boolean') return part ? [key] : []
    return wordsIn(part)
  })
}

const spell = (value) => wordsIn(value).join(' ')

/** A line for each turn, such as `7 attack: struck goblin attack 12; hurt goblin attack 2`. */
export function transcriptOf(record) {
  const lines = []
  let last = 0
  replayRecord(record, ({ turns, steps, past, events }) => {
    if (turns > last) lines.push(`${turns} ${spell(past.action)}: ${events.map(spell).join('; ')}`)
    else if (steps > 0) lines.push(`undo, back to ${turns}`)
    last = turns
  })
  return lines.map((line) => `${line.trimEnd()}\n`).join('')
}
