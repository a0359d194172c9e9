import { existsSync } from 'node:fs'
import { z } from 'zod'
import { courses, findCourse } from '../../games/registry'
import { FIRST_CHOICE, MAX_GAMES, USUAL_GAMES } from '../../shared/bots'
import { describeFault } from '../../host/formats/fault'
import { parseJsonFile } from '../../host/formats/json'
import { LEVEL_FORMAT } from '../../host/formats/level-file'
import type { Target } from '../../host/jobs/mark-program'
import { TIME_LIMIT_SECONDS } from '../../judge/limits'
import { readInputFile } from './input'
import { InputError } from './output'

export interface RunOptions {
  readonly level: string
  readonly games?: string
  readonly seed?: string
  readonly class?: string
  readonly timeLimit?: string
  readonly json?: boolean
}

export async function chooseTarget(options: RunOptions): Promise<Target> {
  const { course, level } = await chooseLevel(options.level)
  if (course.bots) {
    const classes = course.bots.classes.map(({ id }) => id)
    const seed = options.seed?.normalize() ?? FIRST_CHOICE.seed
    const choice = { seed, class: chooseClass(classes, options) }
    return { course, level, series: { choice, games: readGames(options.games) } }
  }
  const stray = (['games', 'seed', 'class'] as const).find((flag) => options[flag] !== undefined)
  if (stray) {
    throw new InputError(
      `--${stray} is for bots, so it cannot go with --level ${options.level}, which has no chance in it.`,
    )
  }
  return { course, level }
}

export function chooseSeconds({ timeLimit }: RunOptions): number {
  if (timeLimit === undefined) return TIME_LIMIT_SECONDS.usual
  const { least, most } = TIME_LIMIT_SECONDS
  const seconds = /^\d*\.?\d+$/.test(timeLimit) ? Number(timeLimit) : 0
  if (seconds >= least && seconds <= most) return seconds
  throw new InputError(
    `--time-limit ${timeLimit}: The time limit must be a number of seconds from ${least} to ${most}.`,
  )
}

function readGames(text: string | undefined): number {
  if (text === undefined) return USUAL_GAMES
  const games = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : 0
  if (games >= 1 && games <= MAX_GAMES) return games
  throw new InputError(
    `--games ${text}: The games must be a whole number from 1 to ${MAX_GAMES.toLocaleString('en')}.`,
  )
}

function chooseClass(classes: readonly string[], options: RunOptions): string | undefined {
  if (options.class === undefined) return classes[0]
  const chosen = options.class.toLowerCase()
  if (classes.includes(chosen)) return chosen
  throw new InputError(
    classes.length > 0
      ? `--class ${options.class}: The classes are ${classes.join(', ')}.`
      : `--class cannot go with --level ${options.level}, which has no classes.`,
  )
}

async function chooseLevel(wanted: string): Promise<Target> {
  // Only its own course is asked, since making a course's levels takes time.
  const owner = courses.find(({ id }) => wanted.startsWith(`${id}/`))
  const level = owner?.levels.find(({ id }) => id === wanted)
  if (owner && level) return { course: owner, level }
  if (!existsSync(wanted)) {
    const ids = courses.flatMap(({ levels }) => abridge(levels.map(({ id }) => id))).join(', ')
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
  return { course, level: read(course.levelFileSchema) }
}

/** Numbered ids become one range. */
function abridge(ids: readonly string[]): string[] {
  const numbered = ids.filter((id) => /\d$/.test(id))
  const ends = numbered.filter((_, index) => index === 0 || index === numbered.length - 1)
  return [...ids.filter((id) => !numbered.includes(id)), ends.join(' to ')].filter(Boolean)
}
