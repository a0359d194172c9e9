import { Option, type Command } from 'commander'
import type { Flag, Game } from '../../games/kit/game'
import { itemAt } from '../../base/lists'
import { validate } from '../../base/schemas'
import { overlongSeed } from '../../shared/seeds'
import type { Origin } from '../../host/formats/run-record'
import { seedFor } from '../../host/seeds'
import { library } from '../../host/library'
import { readNamedLevel } from './level-files'
import { InputError } from './output'

export type FlagValues = Readonly<Record<string, string | undefined>>

export const LEVEL_HELP = 'an id from `turnstone levels`, a level file, or a level of a pack'

const optionFor = ({ name, value, help }: Omit<Flag, 'sets' | 'read'>) =>
  new Option(`--${name} <${value}>`, help)

/** Adds the options that choose what is played: a level, or settings for the first one. */
export function addSetupOptions(command: Command, game: Game): void {
  const { flags, opening } = game.text
  const options = [...(opening?.flags ?? []), ...flags].map(optionFor)
  if (game.levelFormat) {
    const level = new Option('--level <ID|FILE|PACK#ID>', LEVEL_HELP)
    command.addOption(level)
  } else {
    command.addOption(new Option('--level <ID>', game.levels.map(({ id }) => id).join(', ')))
  }
  for (const option of options) command.addOption(option)
}

/** For every command that has a `--seed`, before any work is done with it. */
export function checkSeed({ seed = '' }: FlagValues): void {
  const tooLong = overlongSeed(seed)
  if (tooLong) throw new InputError(`--seed: ${tooLong}`)
}

export async function chooseSetup(game: Game, values: FlagValues): Promise<Origin> {
  const given = game.text.flags.flatMap((flag) => {
    const text = values[optionFor(flag).attributeName()]
    return text === undefined ? [] : [{ flag, text }]
  })
  const [first] = game.levels
  const wanted = values.level ?? first.id
  const level = library.findLevel(game, wanted)
  if (!level?.followsSettings && given[0]) {
    throw new InputError(
      `--${given[0].flag.name} is a setting of ${first.id}, so it cannot go with --level ${wanted}.`,
    )
  }
  const seed = seedFor(level, values.seed)
  if (level) return { level: level.id, seed, setup: level.setup(settingsFrom(game, given), seed) }
  return { level: null, seed, setup: await setupFromFile(game, wanted) }
}

function settingsFrom(game: Game, given: { flag: Flag; text: string }[]): object {
  const entries = given.flatMap(({ flag, text }) => {
    const values = flag.read(text)
    return flag.sets.map((key, index) => [key, values[index]] as const)
  })
  const settings = validate(game.settingsSchema, Object.fromEntries(entries))
  if (settings.ok) return settings.value

  const { path, message } = itemAt(settings.error, 0)
  const culprit = given.find(({ flag }) => flag.sets.includes(String(path[0])))
  throw new InputError(culprit ? `--${culprit.flag.name} ${culprit.text}: ${message}` : message)
}

async function setupFromFile(game: Game, file: string): Promise<unknown> {
  const found = game.levelFormat && (await readNamedLevel(file, [game]))
  if (!found) {
    throw new InputError(
      `"${file}" is neither a level of ${game.title} nor a file. \`turnstone levels\` lists the levels.`,
    )
  }
  return found.level
}
