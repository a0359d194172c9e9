import { crowdedFile } from './escape'

export const SMALL_HEAP = ['--max-old-space-size=512']

/** Opens a room that is too large to work out, and asks all about it. Each gives its answer or its refusal, and they go in order. */
export function slowQuestions(client) {
  const { profile } = client.session
  const base64 = Buffer.from(JSON.stringify(crowdedFile())).toString('base64')
  async function ask(name) {
    const run = { profile, run: (await client.escape('currentRun')).id }
    return client
      .call('query', { game: 'escape', name, input: null, run })
      .catch(({ message }) => message)
  }
  async function review() {
    const { id, steps } = await client.act(await client.escape('currentRun'), 'east')
    await client.escape('quitRun', { run: id, seen: steps })
    return ask('review')
  }
  return Object.entries({
    vetting: () => client.call('openLevelFile', { profile, name: 'crowded.json', base64 }),
    whyNoPar: () => ask('whyNoPar'),
    advice: () => ask('advice'),
    review,
  })
}
