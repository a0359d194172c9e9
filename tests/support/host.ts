import { onTestFinished } from 'vitest'
import { createHost } from '../../src/host'
import { loadWorker } from '../../src/host/jobs/load-worker'
import { openStorage } from '../../src/main/storage/open'

/** A worker's file exists only in a build, so here the same code runs on the test's own thread. */
function startWorker(name, listener) {
  let isStopped = false
  const post = (message) => isStopped || listener.message(structuredClone(message))
  const loaded = loadWorker(name).then((serve) => serve(post))
  return {
    post: (message) =>
      void loaded.then((answer) => answer(structuredClone(message))).catch(listener.error),
    stop: () => (isStopped = true),
  }
}

/** The real host on real files, in this process. `ask` gives a call's value, and `attempt` its reply. */
export async function openHost(dataFolder, game = 'escape') {
  const storage = (await openStorage(dataFolder, { showHolder: false, onShow() {} })).value
  let closed
  const close = () => (closed ??= storage.close())
  onTestFinished(close)
  const host = createHost({ disk: storage.disk, startWorker })
  const events = []
  host.listen((event) => events.push(event))
  // Repairs at launch are made in the background.
  await storage.flush()

  const call = async (name, input = {}) => valueOf(await host.call(name, input))
  const session = () => call('session')
  const mine = async (name, input) => call(name, { profile: (await session()).profile, ...input })
  const attempt = async (name, input = {}) =>
    host.call(name, { profile: (await session()).profile, game, ...input })
  const ask = async (name, input) => valueOf(await attempt(name, input))
  const markPlayer = (id) => call('markPupil', { pupil: { from: 'computer', id } })
  return {
    host,
    events,
    session,
    attempt,
    ask,
    /** Like `ask`, but it names no profile or game unless the input does. */
    call,
    /** A call that names the profile alone. */
    mine,
    close,
    /** Does at once what the host does every few seconds. */
    async retry() {
      storage.disk.emit('retry')
      await storage.flush()
    },
    /** Each player's work, as the class table has it. */
    async pupils() {
      const players = (await session()).players.filter(({ deleted }) => !deleted)
      return Promise.all(players.map(({ id }) => markPlayer(id)))
    },
    markPlayer,
    /** Adds a hand-in to the class, and gives its marks. */
    async markHandIn({ name, base64 }) {
      await call('clearClass')
      const [{ id, problem }] = await call('addToClass', { files: [{ path: name, base64 }] })
      if (problem) throw new Error(problem)
      return call('markPupil', { pupil: { from: 'files', id } })
    },
    notices: async () => (await session()).notices.map(({ message }) => message),
    summary: async () => (await mine('games')).find(({ id }) => id === game),
    /** Plays on from the current run. */
    async act(...actions) {
      let run = await ask('currentRun')
      for (const action of actions) run = await ask('act', { run: run.id, seen: run.steps, action })
      return run
    },
    /** Changes a Striker level's code, as a window that is up to date would. */
    async write(code, { level = 'striker/1', cause = 'typing' } = {}) {
      const where = { game: 'striker', level }
      const base = (await ask('openLevel', where)).code ?? ''
      await ask('saveDraft', { ...where, code, base, cause })
    },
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
