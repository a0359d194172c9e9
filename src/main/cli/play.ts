import type { Game } from '../../games/kit/game'
import { ok } from '../../base/result'
import { applyEntry, startRun, type Entry, type Run } from '../../games/kit/run'
import { newHeader, type RunHeader } from '../../host/formats/run-record'
import { seedMatters } from '../../host/seeds'
import { inputLines } from './input'
import { complain, InputError, oneLine, print } from './output'
import { Recorder } from './recorder'
import { chooseSetup, type FlagValues } from './setup'

export async function play(game: Game, values: FlagValues): Promise<void> {
  const { rules, text } = game
  const origin = await chooseSetup(game, values)
  const inspected = origin.level === null ? game.inspect?.(origin.setup) : undefined
  const header = newHeader(game, { ...origin, setup: inspected?.setup ?? origin.setup })
  const opening = text.opening?.actions(values) ?? ok([])
  if (!opening.ok) throw new InputError(opening.error)
  const recorder = values.record === undefined ? undefined : new Recorder(values.record)
  // The level is played all the same, since a room that is lost on purpose can be a lesson.
  if (inspected?.warning) complain(inspected.warning)
  // Only for a person, and beside the game's text, which has to stay the same to the byte.
  if (process.stderr.isTTY && seedMatters(game, header))
    process.stderr.write(`Seed: ${oneLine(header.seed)}\n`)

  function apply(run: Run, entry: Entry): Run {
    const next = applyEntry(rules, run, entry)
    if (!next.ok) throw new Error(`The rules refused a move that was offered (${next.error}).`)
    recorder?.add(entry)
    return next.value
  }

  const lines = inputLines()
  async function ask(view: unknown): Promise<Entry> {
    for (;;) {
      print(text.prompt(view))
      const line = await lines.next()
      const choice = line.done ? ok('quit' as const) : text.read(line.value, view)
      if (choice.ok) return choice.value === 'quit' ? { end: 'quit' } : choice.value
      print(`\n${choice.error}\n`)
    }
  }

  async function playRun(header: RunHeader, firstActions: unknown[]): Promise<Run> {
    recorder?.begin(header)
    let run = startRun(rules, header.setup, header.seed)
    for (const action of firstActions) run = apply(run, { action })
    print(text.show(rules.view(run.state), run.events))
    while (run.status === 'playing') {
      run = apply(run, await ask(rules.view(run.state)))
      print(run.status === 'quit' ? '\n' : text.show(rules.view(run.state), run.events))
    }
    print(text.ending(run.status, rules.view(run.state)))
    return run
  }

  async function agrees(question: string): Promise<boolean> {
    for (;;) {
      print(`${question} (yes or no): `)
      const line = await lines.next()
      print('\n')
      if (line.done || /^(n|no|q|quit)$/i.test(line.value)) return false
      if (/^(y|yes)$/i.test(line.value)) return true
    }
  }

  try {
    let run = await playRun(header, opening.value)
    const { sequel } = game
    while (run.status === 'won' && sequel?.follows(game.facts?.(run.state) ?? {})) {
      if (!(await agrees(sequel.question))) break
      const setup = sequel.setup(run.state)
      run = await playRun(newHeader(game, { level: null, setup, seed: run.seed }), [])
    }
  } finally {
    await lines.return(undefined)
  }
}
