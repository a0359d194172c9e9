import type { Game } from '../../games/kit/game'
import { ok } from '../../games/kit/result'
import { applyEntry, startRun, type Entry, type Run } from '../../games/kit/run'
import { newHeader } from '../formats/run-record'
import { newSeed } from '../host/names'
import { inputLines } from './input'
import { print, printable } from './output'
import { startRecording } from './recorder'
import { chooseSetup, type FlagValues } from './setup'

const QUIT: Entry = { end: 'quit' }

export async function play(game: Game, values: FlagValues): Promise<void> {
  const { rules, text } = game
  const { level, setup } = await chooseSetup(game, values)
  const header = newHeader(game, level, setup, values.seed ?? newSeed())
  const record = values.record === undefined ? undefined : startRecording(values.record, header)
  // Only for a person, and beside the game's text, which has to stay the same to the byte.
  if (process.stderr.isTTY) process.stderr.write(`Seed: ${printable(header.seed)}\n`)

  const lines = inputLines()
  async function takeTurn(run: Run): Promise<Run> {
    const view = rules.view(run.state)
    for (;;) {
      print(text.prompt(view))
      const line = await lines.next()
      const choice = line.done ? ok('quit' as const) : text.read(line.value, view)
      if (!choice.ok) {
        print(`\n${choice.error}\n`)
        continue
      }
      const entry = choice.value === 'quit' ? QUIT : choice.value
      const next = applyEntry(rules, run, entry)
      if (next.ok) {
        record?.(entry)
        return next.value
      }
      print(`\n${next.error}\n`)
    }
  }

  try {
    let run = startRun(rules, header.setup, header.seed)
    print(text.show(rules.view(run.state), run.events))
    while (run.status === 'playing') {
      run = await takeTurn(run)
      print(run.status === 'quit' ? '\n' : text.show(rules.view(run.state), run.events))
    }
    print(text.ending(run.status, rules.view(run.state)))
  } finally {
    await lines.return(undefined)
  }
}
