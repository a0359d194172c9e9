import { z } from 'zod'
import type { Game } from '../../games/kit/game'
import { fail, ok, type Result } from '../../games/kit/result'
import { applyEntry, RUN_IS_OVER, startRun, type Entry, type Run } from '../../games/kit/run'
import { describeProblems, validate } from '../../games/kit/schemas'
import { findGame } from '../../games/registry'
import { causeOf } from '../system-error'
import { formatFault, isRecord, newerFault, type FileFault } from './fault'

const FORMAT = 1

const headerSchema = z.object({
  format: z.literal(FORMAT),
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
    format: FORMAT,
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

/** Plays a record through. `visit` sees the first position and the one after each action or undo. */
export function replayRecord(
  text: string,
  visit: (run: Run, game: Game) => void = () => undefined,
): Result<Replayed, FileFault> {
  const lines = text.split('\n')
  const first = lines.findIndex((line) => line.trim() !== '')
  if (first === -1) return fail({ kind: 'damaged', message: 'The file is empty.' })
  const opening = readHeader(parseLine(lines[first]))
  if (!opening.ok) return fail({ ...opening.error, line: first + 1 })

  const { game, header } = opening.value
  const start = playStart(game, header)
  if (!start.ok) return fail({ kind: 'damaged', line: first + 1, message: start.error })
  let run = start.value
  visit(run, game)
  // A long run is the same few lines over and over, and each need be read only once.
  const entries = new Map<string, Result<Entry, string>>()
  let end = first + 1
  let damage: FileFault | null = null
  for (let index = end; index < lines.length && !damage; index++) {
    const line = lines[index] ?? ''
    let entry = entries.get(line)
    if (!entry) {
      if (line.trim() === '') continue
      entries.set(line, (entry = readEntry(game, parseLine(line))))
    }
    const next = entry.ok ? playEntry(game, run, entry.value) : entry
    if (next.ok) {
      if (next.value.steps > run.steps) visit(next.value, game)
      run = next.value
      end = index + 1
    } else {
      damage = { kind: 'damaged', line: index + 1, message: next.error }
    }
  }
  return ok({ game, header, run, damage, text: `${lines.slice(0, end).join('\n')}\n` })
}

function parseLine(line = ''): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}

function readHeader(line: unknown): Result<{ game: Game; header: RunHeader }, FileFault> {
  const damaged = (message: string) => fail<FileFault>({ kind: 'damaged', message })
  const wrongFormat = formatFault(line, FORMAT)
  if (wrongFormat?.kind === 'newer') return fail(wrongFormat)
  const header = validate(headerSchema, line)
  if (!header.ok) {
    const cause = isRecord(line)
      ? describeProblems(header.error.slice(0, 1))
      : 'It is no JSON object.'
    return damaged(`This is not the first line of a recorded game. ${cause}`)
  }

  const game = findGame(header.value.game)
  if (!game) return fail(newerFault(`a game called ${JSON.stringify(header.value.game)}`))
  if (header.value.rules > game.rules.version) {
    return fail(newerFault(`version ${header.value.rules} of the rules`))
  }
  const setup = validate(game.rules.setupSchema, header.value.setup)
  if (!setup.ok) return damaged(`The setup is wrong. ${describeProblems(setup.error.slice(0, 1))}`)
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
  } catch (error) {
    return unplayable(error)
  }
}

function playStart(game: Game, { setup, seed }: RunHeader): Result<Run, string> {
  try {
    return ok(startRun(game.rules, setup, seed))
  } catch (error) {
    return unplayable(error)
  }
}

/** An edited setup can pass its schema and still make no sense, such as a deck with no cards. */
const unplayable = (error: unknown) =>
  fail(`This game's setup cannot be played (${causeOf(error)}).`)

function readEntry({ rules, aids, title }: Game, line: unknown): Result<Entry, string> {
  if (!isRecord(line)) return fail('This line is cut short or damaged.')
  if (line.end === 'quit') return ok({ end: 'quit' })
  if (aids && (line.aid === 'undo' || line.aid === 'advice')) return ok({ aid: line.aid })
  const action = rules.actionSchema.safeParse(line.action)
  return action.success ? ok({ action: action.data }) : fail(`This is not a move in ${title}.`)
}
