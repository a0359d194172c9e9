import { readNumber } from '../../games/kit/flags'
import type { Game } from '../../games/kit/game'
import { counted } from '../../base/words'
import { library } from '../../host/library'
import { complain, InputError, oneLine, print, printJson } from './output'
import { chooseSetup, type FlagValues } from './setup'

export async function odds(game: Game, values: FlagValues): Promise<void> {
  const turns = readNumber(values.turns ?? '')
  if (typeof turns !== 'number' || !Number.isInteger(turns) || turns < 0) {
    throw new InputError(
      `--turns ${values.turns ?? ''}: The turns must be a whole number, 0 or more.`,
    )
  }
  const { level, seed, setup } = await chooseSetup(game, values)
  const win = game.odds?.(setup, turns)
  if (!win?.ok) throw new InputError(win?.error ?? `${game.title} has no odds.`)
  const warning = level === null && win.value === 0 && game.inspect?.(setup).warning
  if (warning) complain(warning)
  const generated = library.findLevel(game, level)?.generated
  if (values.json) return printJson({ win: win.value, turns, ...(generated && { seed }) })
  if (generated) print(`Seed: ${oneLine(seed)}\n`)
  print(
    `Best play wins within ${counted(turns, 'turn')} with a chance of ${win.value.toFixed(9)}.\n`,
  )
}
