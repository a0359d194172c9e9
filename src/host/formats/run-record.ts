import { z } from 'zod'
import type { Game } from '../../games/kit/game'
import { itemAt } from '../../base/lists'
import { fail, ok, type Result } from '../../base/result'
import { applyEntry, RUN_IS_OVER, startRun, type Entry, type Run } from '../../games/kit/run'
import { validate } from '../../base/schemas'
import { quoted } from '../../base/words'
import { findGame } from '../../games/registry'
import { isRecord, newerFault, type FileFault } from './fault'
import { isPastLimit, parseJson } from './json-syntax'
import { decodeText, GARBLED, lineAndColumn, mayBeGarbled, SAVE_AS_UTF8 } from '../../base/text'
import { migrate, versionOf } from './versions'

/** An edited setup can pass its schema and still make no sense, such as a deck with no cards. */
const UNPLAYABLE = 'This game’s setup cannot be played. Has the file been edited?'

const headerSchema = z.object({
  format: z.int(),
  game: z.string(),
  rules: z.int().min(1),
  /** `null` for a level file or a sequel. */
  level: z.string().nullable(),
  seed: z.string(),
  started: z.iso.datetime({ offset: true }),
  setup: z.unknown(),
  /** The id of the run that this is the sequel of. */
  follows: z.string().optional(),
  /** The id of the lost run whose last turn this one takes back. */
  undoes: z.string().optional(),
})
export type RunHeader = z.infer<typeof headerSchema>

/** What a run begins from. */
export type Origin = Pick<RunHeader, 'level' | 'setup' | 'seed' | 'follows' | 'undoes'>

export function newHeader(game: Game, { level, setup, seed, follows, undoes }: Origin): RunHeader {
  return {
    format: versionOf('run'),
    game: game.id,
    rules: game.rules.version,
    level,
    // Two ways of typing "é" look the same, so they must give the same game.
    seed: seed.normalize(),
    started: new Date().toISOString(),
    follows,
    undoes,
    setup,
  }
}

export const toLine = (value: RunHeader | Entry): string => `${JSON.stringify(value)}\n`

/** The record of a run that was given up, as it was before its last line said so. */
export const withoutEnd = (text: string): string =>
  text.slice(0, text.trimEnd().lastIndexOf('\n') + 1)

export interface Replayed {
  readonly game: Game
  readonly header: RunHeader
  /** The run after its last good line. */
  readonly run: Run
  /** The good lines, each ended. */
  readonly text: string
  /** The first line that could not be played. Nothing after it can be. */
  readonly damage: FileFault | null
}

type Visit = (run: Run, game: Game) => void

/** Plays a record's file through, as far as its text can be read. */
export function replayFile(bytes: Uint8Array, visit?: Visit): Result<Replayed, FileFault> {
  const text = decodeText(bytes)
  // A last line that is torn in the middle of a character is cut short, whatever its encoding.
  const wholeLines = bytes.subarray(0, bytes.lastIndexOf('}'.charCodeAt(0)) + 1)
  const garbled = mayBeGarbled(wholeLines) ? text.indexOf(GARBLED) : -1
  if (garbled < 0) return replayRecord(text, visit)

  // A garbled seed would roll other dice, and so give another game without a word.
  const fault = faultAt(text, garbled, SAVE_AS_UTF8)
  const before = text.slice(0, text.lastIndexOf('\n', garbled) + 1)
  if (before.trim() === '') return fail(fault)
  const record = replayRecord(before, visit)
  return record.ok ? ok({ ...record.value, damage: record.value.damage ?? fault }) : record
}

/** Plays a record through. `visit` sees the first position and the one after each action or undo. */
export function replayRecord(text: string, visit?: Visit): Result<Replayed, FileFault> {
  const lines = text.matchAll(/\S[^\n]*/g)
  const first = lines.next().value
  if (!first) return fail({ kind: 'damaged', message: 'The file is empty.' })
  const opening = readHeader(first[0])
  if (!opening.ok) return fail({ ...opening.error, line: lineAndColumn(text, first.index).line })

  const { game, header } = opening.value
  const start = playStart(game, header)
  if (!start.ok) return fail(faultAt(text, first.index, start.error))
  let run = start.value
  visit?.(run, game)
  // A long run is the same few lines over and over, and each need be read only once.
  const entries = new Map<string, Result<Entry, string>>()
  let end = first.index + first[0].length
  let damage: FileFault | null = null
  for (const { 0: line, index } of lines) {
    const entry = entries.get(line) ?? readEntry(game, line)
    entries.set(line, entry)
    const next = entry.ok ? playEntry(game, run, entry.value) : entry
    if (!next.ok) {
      damage = faultAt(text, index, next.error)
      break
    }
    if (next.value.steps > run.steps) visit?.(next.value, game)
    run = next.value
    end = index + line.length
  }
  return ok({ game, header, run, damage, text: `${text.slice(0, end)}\n` })
}

function faultAt(text: string, offset: number, message: string): FileFault {
  return { kind: 'damaged', message, line: lineAndColumn(text, offset).line }
}

function readHeader(text: string): Result<{ game: Game; header: RunHeader }, FileFault> {
  const damaged = (message: string) => fail<FileFault>({ kind: 'damaged', message })
  const notHeader = (cause: string) =>
    damaged(`This is not the first line of a recorded game. ${cause}`)
  const parsed = parseJson(text)
  if (!parsed.ok) {
    if (isPastLimit(parsed.error)) return damaged(parsed.error.message)
    return notHeader('It must be a whole JSON object, on one line of UTF-8.')
  }
  const line = migrate('run', parsed.value)
  if (!line.ok) return line.error.kind === 'newer' ? line : notHeader(line.error.message)
  const header = validate(headerSchema, line.value)
  if (!header.ok) return notHeader(itemAt(header.error, 0).message)

  const game = findGame(header.value.game)
  if (!game) return fail(newerFault(`a game called ${quoted(header.value.game)}`))
  if (header.value.rules > game.rules.version) {
    return fail(newerFault(`version ${header.value.rules} of the rules`))
  }
  const setup = validate(game.rules.setupSchema, header.value.setup)
  if (!setup.ok) {
    const { path, message } = itemAt(setup.error, 0)
    return damaged(`The setup is wrong at ${quoted(['setup', ...path].join('.'))}. ${message}`)
  }
  return ok({ game, header: { ...header.value, setup: setup.value } })
}

function playEntry(game: Game, run: Run, entry: Entry): Result<Run, string> {
  try {
    const next = applyEntry(game.rules, run, entry)
    if (next.ok) return next
    return fail(
      next.error === RUN_IS_OVER
        ? 'The game was already over before this line.'
        : `The rules do not allow this move (${next.error}).`,
    )
  } catch {
    return fail(UNPLAYABLE)
  }
}

function playStart(game: Game, { setup, seed }: RunHeader): Result<Run, string> {
  try {
    return ok(startRun(game.rules, setup, seed))
  } catch {
    return fail(UNPLAYABLE)
  }
}

function readEntry({ rules, aids, title }: Game, text: string): Result<Entry, string> {
  const parsed = parseJson(text)
  if (!parsed.ok) {
    return fail(
      isPastLimit(parsed.error) ? parsed.error.message : 'This line is cut short or damaged.',
    )
  }
  const line = isRecord(parsed.value) ? parsed.value : {}
  if (line.end === 'quit') return ok({ end: 'quit' })
  if (aids && (line.aid === 'undo' || line.aid === 'advice')) return ok({ aid: line.aid })
  const action = rules.actionSchema.safeParse(line.action)
  return action.success ? ok({ action: action.data }) : fail(`This is not a move in ${title}.`)
}
