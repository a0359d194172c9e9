import { stretchOf } from '../../games/kit/run'
import { counted } from '../../base/words'
import type { Moment, Replay } from '../../shared/history-calls'
import { randomId } from '../../base/random-id'
import { describeFault } from '../formats/fault'
import { replayFile, type Replayed } from '../formats/run-record'
import { decodeAsSaved } from '../../base/text'
import { refuse } from '../call-failure'
import { shownTurn } from '../saves/shown-turn'
import { seedMatters } from '../seeds'

/** A record is played through before it is shown, and the windows wait meanwhile. */
const MAX_TURNS = 100_000
const MAX_UNDOS = 100_000
/** One for each window that might be watching. */
const KEPT = 4

/** The replays that are being watched. A page asks for a few turns at a time, however long the run. */
export class Replays {
  readonly #open = new Map<string, Pick<Replayed, 'game' | 'run'> & { skipped: number }>()

  open(name: string, bytes: Uint8Array): Replay {
    if (isTooLong(decodeAsSaved(bytes))) {
      const limits = `${counted(MAX_TURNS, 'turn')} at most, and ${counted(MAX_UNDOS, 'undo')}`
      refuse('refused', `${name} is too long to watch: a replay may have ${limits}.`)
    }
    const record = replayFile(bytes)
    if (!record.ok) refuse('refused', describeFault(name, record.error))
    const { game, header, run, damage } = record.value
    if (damage) refuse('refused', describeFault(name, damage))

    const id = randomId()
    // A replay begins once its game is set up.
    const turns = shownTurn(game, game.facts?.(run.state) ?? {}, run.turns)
    this.#open.set(id, { game, run, skipped: run.turns - turns })
    for (const old of [...this.#open.keys()].slice(0, -KEPT)) this.#open.delete(old)
    const { seed, status, aided } = run
    const seedless = seedMatters(game, header) ? undefined : true
    return { id, game: game.id, started: header.started, seed, seedless, turns, status, aided }
  }

  turns(id: string, from: number, count: number): Moment[] {
    const { game, run, skipped } =
      this.#open.get(id) ?? refuse('stale', 'That replay has been closed.')
    return stretchOf(game.rules, run, skipped + from, count).map(({ state, events }) => ({
      view: game.rules.view(state),
      events,
    }))
  }
}

/** Counts without playing, so that the refusal is quick. */
function isTooLong(record: string): boolean {
  let actions = 0
  let undos = 0
  for (const [word] of record.matchAll(/"action"|"undo"/g)) {
    if (word === '"undo"') undos++
    else actions++
    if (undos > MAX_UNDOS || actions > MAX_TURNS + MAX_UNDOS) return true
  }
  return actions - undos > MAX_TURNS
}
