import { existsSync } from 'node:fs'
import { z } from 'zod'
import type { CodeLevel } from '../../games/kit/course'
import { courses, findCourse } from '../../games/registry'
import { countStars, type Verdict } from '../../shared/programs'
import { describeFault } from '../formats/fault'
import { parseJsonFile } from '../formats/json'
import { LEVEL_FORMAT } from '../formats/level-file'
import { Sandbox } from '../sandbox'
import { causeOf } from '../system-error'
import { readInputFile } from './input'
import { EXIT_BAD_INPUT, EXIT_FAILED, InputError, print, printJson } from './output'
import { findPrograms, readProgramFile } from './program-files'
import { Progress } from './progress'
import { tableOf, UNREADABLE, type Row } from './run-table'

interface Target {
  readonly course: string
  readonly level: CodeLevel
}

export async function run(
  names: string[],
  options: { level: string; json?: boolean },
): Promise<void> {
  const sandbox = new Sandbox()
  const target = await chooseLevel(options.level)
  sandbox.prepare()
  const files = await findPrograms(names)
  const table = tableOf(files)
  const progress = new Progress(files.length)

  const rows: Row[] = []
  if (!options.json) print(table.heading)
  for (const file of files) {
    const row = { file, level: options.level, ...(await checkFile(sandbox, target, file)) }
    progress.clear()
    if (options.json) printJson(row)
    else print(table.line(row))
    progress.show(rows.push(row))
  }
  const passed = rows.filter((row) => row.passed).length
  if (!options.json) print(`\n${passed} of ${rows.length} passed ${options.level}.\n`)
  if (rows.some(({ problem }) => problem?.kind === UNREADABLE)) process.exitCode = EXIT_BAD_INPUT
  else if (passed < rows.length) process.exitCode = EXIT_FAILED
}

type Outcome = Omit<Row, 'file' | 'level'>

async function checkFile(sandbox: Sandbox, target: Target, file: string): Promise<Outcome> {
  const code = await readProgramFile(file)
  if (!code.ok) return unreadable(`It cannot be read: ${code.error}.`)
  try {
    const verdict = await sandbox.check({ ...target, code: code.value })
    return verdict ? outcomeOf(verdict) : unreadable('It was not checked.')
  } catch (error) {
    return unreadable(`It cannot be checked: ${causeOf(error)}.`)
  }
}

function outcomeOf({ passed, attempts, won, stars, problem, notes }: Verdict): Outcome {
  return {
    passed,
    attempts,
    won,
    problem: problem && {
      kind: problem.kind,
      line: problem.line,
      column: problem.column,
      message: problem.message,
    },
    stars: countStars(stars),
    notes: notes.map(({ line, column, message }) => ({ line, column, message })),
  }
}

function unreadable(message: string): Outcome {
  const problem = { kind: UNREADABLE, line: null, column: null, message }
  return { passed: false, attempts: 0, won: 0, problem, stars: 0, notes: [] }
}

async function chooseLevel(wanted: string): Promise<Target> {
  for (const course of courses) {
    const level = course.levels.find(({ id }) => id === wanted)
    if (level) return { course: course.id, level }
  }
  if (!existsSync(wanted)) {
    const ids = courses.flatMap(({ levels }) => levels.map(({ id }) => id)).join(', ')
    throw new InputError(`"${wanted}" is neither a level for programs (${ids}) nor a file.`)
  }
  const bytes = await readInputFile(wanted, 'level')
  function read<Value>(schema: z.ZodType<Value>): Value {
    const parsed = parseJsonFile(bytes, LEVEL_FORMAT, schema)
    if (!parsed.ok) throw new InputError(describeFault(wanted, parsed.error))
    return parsed.value
  }
  const { game } = read(z.object({ game: z.string({ error: '"game" must name a game.' }) }))
  const course = findCourse(game)
  if (!course) throw new InputError(`${wanted}: "${game}" is not a game that takes programs.`)
  return { course: course.id, level: read(course.levelFileSchema) }
}
