import type { Game } from '../../games/kit/game'
import { trailOf } from '../../games/kit/run'
import { games } from '../../games/registry'
import type { Input } from '../../shared/contract'
import { fromBase64 } from '../../base/bytes'
import { readLevelFile } from '../formats/level-file'
import { SlowQueries } from '../jobs/query'
import { seedFor } from '../seeds'
import { refuse, valid } from '../call-failure'
import type { Context } from './context'
import type { Handlers } from './handlers'
import type { RunningJobs } from '../jobs/running-jobs'

/** No query looks further back. */
const TRAIL_TURNS = 200

export function createQueryHandlers(
  context: Context,
  running: RunningJobs,
): Pick<Handlers, 'query' | 'cancelQuery' | 'openLevelFile'> {
  const slowQueries = new SlowQueries(context.startWorker)

  function ask(
    game: Game,
    name: string,
    input: unknown,
    states: unknown[],
    ticket?: string,
  ): unknown {
    const query = queryOf(game, name)
    if (!query.slow) return valid(query.answer(input, states))
    const job = { game: game.id, name, input, states }
    return running.run(ticket, (signal) => slowQueries.ask(job, signal)).then(valid)
  }

  async function askAboutRun({
    name,
    input,
    ticket,
    run,
    ...rest
  }: Input<'query'>): Promise<unknown> {
    const address = {
      ...rest,
      ...(run ?? refuse('bad-request', `"${name}" is a question about a run.`)),
    }
    const live = context.runOf(address)
    const { about, harmless } = queryOf(live.game, name)
    const isAdvice = about === 'playing' && !harmless
    if ((about === 'playing') !== (live.run.status === 'playing'))
      refuse('stale', 'That cannot be asked now.')

    const states = trailOf(live.game.rules, live.run, TRAIL_TURNS).map(({ state }) => state)
    const answer = await ask(live.game, name, input, states, ticket)
    // Only now, so that advice which was refused or withdrawn costs nothing.
    if (
      isAdvice &&
      !live.run.aided &&
      context.profileOf(address).runs.apply(live, { aid: 'advice' }).ok
    )
      context.announce(address)
    return answer
  }

  return {
    query(call) {
      const game = context.gameOf(call)
      const { about, takesLevel } = queryOf(game, call.name)
      if (about) return askAboutRun(call)
      const input = takesLevel
        ? context.levelOf({ game: game.id, level: String(call.input) }).level.setups[0]
        : call.input
      return ask(game, call.name, input, [], call.ticket)
    },

    cancelQuery({ ticket }) {
      running.stop(ticket)
      return null
    },

    async openLevelFile({ profile, name, base64, ticket }) {
      const file = readLevelFile(name, fromBase64(base64), games)
      if (!file.ok) refuse('refused', file.error)
      const { owner: game, level: written } = file.value
      const setup = game.queries.vet ? await ask(game, 'vet', written, [], ticket) : written
      context.start({ profile, game: game.id }, { level: null, setup, seed: seedFor() })
      return game.id
    },
  }
}

function queryOf({ queries }: Game, name: string) {
  const query = Object.hasOwn(queries, name) ? queries[name] : undefined
  return query ?? refuse('bad-request', `There is no query "${name}".`)
}
