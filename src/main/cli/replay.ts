import { describeFault } from '../../host/formats/fault'
import { replayFile } from '../../host/formats/run-record'
import { readInputFile } from './input'
import { InputError, print, printJson } from './output'

export async function replay(file: string, { json }: { json?: boolean }): Promise<void> {
  const bytes = await readInputFile(file, 'run')
  // A first pass without printing, so that a damaged file gives a message and not half a game.
  const record = replayFile(bytes)
  if (!record.ok) throw new InputError(describeFault(file, record.error))
  const { game, header, run, damage } = record.value
  if (damage) throw new InputError(describeFault(file, damage))

  if (json) {
    const { level, seed } = header
    printJson({ game: game.id, turns: run.turns, outcome: run.status, level, seed })
    return
  }
  replayFile(bytes, ({ state, events }) => print(game.text.show(game.rules.view(state), events)))
  print(
    run.status === 'playing'
      ? 'The record ends here, with the game unfinished.\n'
      : game.text.ending(run.status, game.rules.view(run.state)),
  )
}
