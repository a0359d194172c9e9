import { courses } from '../../games/registry'
import { FIRST_CHOICE, MAX_GAMES, USUAL_GAMES } from '../../shared/bots'
import type { Target } from '../../host/jobs/mark-program'
import { TIME_LIMIT_SECONDS } from '../../judge/limits'
import { library } from '../../host/library'
import { readNamedLevel } from './level-files'
import { InputError } from './output'
import { listOf } from '../../base/words'
import { LANGUAGE_IDS, type LanguageId } from '../../shared/languages'

export interface RunOptions {
  readonly level: string
  readonly language?: string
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

/** With none, each program goes by its file's name. */
export function chooseLanguage({ language }: RunOptions): LanguageId | undefined {
  if (language === undefined) return undefined
  const chosen = LANGUAGE_IDS.find((id) => id === language.toLowerCase())
  if (chosen) return chosen
  throw new InputError(`--language ${language}: The languages are ${listOf(LANGUAGE_IDS, 'and')}.`)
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
  const found = library.findCodeLevel(wanted)
  if (found) return found
  const file = await readNamedLevel(wanted, courses)
  if (!file) {
    throw new InputError(
      `"${wanted}" is neither a level for programs nor a file. \`turnstone levels\` lists the levels.`,
    )
  }
  return { course: file.owner, level: file.level }
}
