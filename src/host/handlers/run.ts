import { trailOf, type Entry } from '../../games/kit/run'
import { validate } from '../../base/schemas'
import type { Input, RunSnapshot } from '../../shared/contract'
import { overlongSeed } from '../../shared/seeds'
import type { Origin } from '../formats/run-record'
import { SlowQueries } from '../jobs/query'
import { seedFor } from '../seeds'
import { orRefuse, refuse, valid } from '../call-failure'
import { STALE, type Context } from './context'
import type { Handlers } from './handlers'
import { snapshot } from './snapshots'

type RunCall =
  'currentRun' | 'startRun' | 'restartRun' | 'startSequel' | 'act' | 'undo' | 'quitRun' | 'carryOn'

export function createRunHandlers(context: Context): Pick<Handlers, RunCall> {
  const { profileOf, gameOf } = context

  const start = (input: Input<'currentRun'>, origin: Origin, entries?: Entry[]) =>
    snapshot(profileOf(input), context.start(input, origin, entries))

  const slowQueries = new SlowQueries(context.startWorker)
  /** The latest wish for a generated level, by game. */
  const awaited = new Map<string, object>()

  /** Making a level can take a second, so a worker does it. Whatever is started meanwhile stands instead. */
  async function startGenerated(input: Input<'currentRun'>, level: string, seed: string) {
    const game = gameOf(input)
    const currentId = () => profileOf(input).runs.current(game)?.id
    const before = currentId()
    const job = { game: game.id, level, seed, settings: profileOf(input).settings(game).value }
    awaited.set(game.id, job)
    const setup = await slowQueries.makeSetup(job)
    if (awaited.get(game.id) !== job || currentId() !== before) refuse('stale', STALE)
    return start(input, { level, seed, setup })
  }

  function apply(input: Input<'quitRun'>, entry: Entry): RunSnapshot {
    const profile = profileOf(input)
    const live = context.runOf(input)
    const { steps, turns, status } = live.run
    if (steps !== input.seen || status !== 'playing') refuse('stale', STALE)
    const next = profile.runs.apply(live, entry)
    if (!next.ok) refuse('refused', next.error)
    if (next.value.status !== 'playing') context.announce(input)
    else context.emit({ type: 'turn', profile: profile.id, game: input.game, window: input.window })
    return snapshot(profile, live, 'action' in entry ? turns : undefined)
  }

  /** A user's level gets its par from the solver, as a level file does, and is refused if it cannot be won. */
  async function startVetted(input: Input<'currentRun'>, origin: Origin): Promise<RunSnapshot> {
    const game = gameOf(input)
    if (!game.queries.vet) return start(input, origin)
    const job = { game: game.id, name: 'vet', input: origin.setup, states: [] }
    const vetted = await slowQueries.ask(job)
    return start(input, { ...origin, setup: valid(vetted ?? refuse('stale', STALE)) })
  }

  return {
    currentRun(input) {
      const profile = profileOf(input)
      const live = profile.runs.current(gameOf(input))
      return live ? snapshot(profile, live) : null
    },

    startRun(input) {
      const game = gameOf(input)
      const { library } = context.packs
      const id = input.level ?? game.levels[0].id
      const level =
        library.findLevel(game, id) ?? refuse('bad-request', `There is no level "${id}".`)
      const tooLong = overlongSeed(input.seed ?? '')
      if (tooLong) refuse('bad-request', tooLong)
      const seed = seedFor(level, input.seed)
      if (level.generated) return startGenerated(input, level.id, seed)
      const origin = {
        level: level.id,
        seed,
        setup: level.setup(profileOf(input).settings(game).value, seed),
      }
      return library.isAdded(id) ? startVetted(input, origin) : start(input, origin)
    },

    restartRun(input) {
      const { level, setup, seed, follows } = context.runOf(input).header
      if (follows) refuse('refused', 'A sequel cannot be tried twice.')
      return start(input, { level, setup, seed: input.newDice ? seedFor() : seed })
    },

    startSequel(input) {
      const { id, game, run, hasSequel } = context.runOf(input)
      if (!hasSequel) refuse('refused', 'Nothing follows this game.')
      return start(input, {
        level: null,
        setup: game.sequel?.setup(run.state),
        seed: run.seed,
        follows: id,
      })
    },

    act(input) {
      const action = valid(validate(gameOf(input).rules.actionSchema, input.action))
      return apply(input, { action })
    },

    undo(input) {
      const { id, game, header, run } = context.runOf(input)
      if (!game.aids) refuse('refused', `${game.title} has no undo.`)
      if (run.status !== 'lost' || !run.past) return apply(input, { aid: 'undo' })
      // A loss is final, so taking it back begins a new run that has come as far as the turn before.
      const actions = trailOf(game.rules, run)
        .slice(1, -1)
        .map(({ past }) => ({ action: past?.action }))
      return start(input, { ...header, undoes: id }, [{ aid: 'advice' }, ...actions])
    },

    quitRun: (input) => apply(input, { end: 'quit' }),

    carryOn(input) {
      const [profile, game] = [profileOf(input), gameOf(input)]
      if (!profile.runs.resumable(game).includes(input.run))
        refuse('stale', 'That game cannot be carried on.')
      const live = context.switchRun(input, () => orRefuse(profile.runs.carryOn(game, input.run)))
      return snapshot(profile, live)
    },
  }
}
