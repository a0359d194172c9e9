import { onTestFinished } from 'vitest'
import { createHost } from '../../src/main/host'
import { openStorage } from '../../src/main/storage/open'

/** The real host on real files, in this process. `ask` gives a call's value, and `attempt` its reply. */
export async function openHost(dataFolder, game = 'escape') {
  const storage = (await openStorage(dataFolder, { showHolder: false, onShow() {} })).value
  onTestFinished(storage.close)
  const host = createHost(storage.disk)
  const events = []
  host.listen((event) => events.push(event))
  const session = () => host.call('session', {}).value
  const attempt = (name, input = {}) =>
    host.call(name, { profile: session().profile, game, ...input })
  const ask = (name, input) => valueOf(attempt(name, input))
  const call = (name, input = {}) => valueOf(host.call(name, input))
  return {
    host,
    events,
    session,
    attempt,
    ask,
    /** Like `ask`, but it names no profile or game unless the input does. */
    call,
    /** A call that names the profile alone. */
    mine: (name, input) => call(name, { profile: session().profile, ...input }),
    close: storage.close,
    notices: () => session().notices.map(({ message }) => message),
    summary: () =>
      host.call('games', { profile: session().profile }).value.find(({ id }) => id === game),
    /** Plays on from the current run. */
    act: (...actions) =>
      actions.reduce(
        (run, action) => ask('act', { run: run.id, seen: run.steps, action }),
        ask('currentRun'),
      ),
  }
}

function valueOf(reply) {
  if (!reply.ok) throw new Error(reply.error.message)
  return reply.value
}

export const carried = (contents, name = 'file') => ({
  name,
  base64: Buffer.from(contents).toString('base64'),
})

export { WINNING_WALK } from './escape'
