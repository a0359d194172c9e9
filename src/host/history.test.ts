import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ENCODINGS } from '../../tests/support/encodings'
import { ROOT } from '../../tests/support/folders'
import { carried, openHost, WINNING_WALK } from '../../tests/support/host'
import { scratchFolder } from '../../tests/support/scratch'
import { replayRecord } from './formats/run-record'

const GOLDEN = join(ROOT, 'tests/fixtures/golden')
const golden = (name) => readFileSync(join(GOLDEN, name), 'utf8')
const list = (app, more) => app.mine('history', { from: 0, count: 10, ...more })

/** A win, a game given up, one left before its first turn, and one under way. */
async function afterFourGames(folder = scratchFolder()) {
  const app = await openHost(folder)
  for (const [seed, actions] of [
    ['moss', WINNING_WALK],
    ['a/b: c', ['east']],
    ['idle', []],
    ['now', ['south']],
  ]) {
    await app.ask('startRun', { seed })
    await app.act(...actions)
  }
  return app
}

describe('the history', () => {
  it('lists each run that was played, newest first, with totals', async () => {
    const app = await afterFourGames()
    const { runs, totals } = await list(app)
    expect(runs.map(({ seed, status, turns }) => [seed, status, turns])).toEqual([
      ['now', 'playing', 1],
      ['a/b: c', 'quit', 1],
      ['moss', 'won', 8],
    ])
    expect(totals.escape).toEqual({
      runs: 3,
      turns: 10,
      playing: 1,
      won: 1,
      helped: 0,
      lost: 0,
      quit: 1,
      sequels: 0,
      sequelsWon: 0,
    })
    expect(await list(app, { from: 1, count: 1 })).toMatchObject({ runs: [runs[1]], count: 3 })
    expect(await list(app, { game: 'labyrinth' })).toMatchObject({ runs: [], count: 0, totals })
  })

  it('names the settings of each game that had any, also after a restart', async () => {
    const folder = scratchFolder()
    const app = await openHost(folder)
    for (const [values, level] of [
      [{}],
      [{ rows: 12, columns: 16 }],
      [{ rows: 7 }],
      [{}, 'escape/1'],
    ]) {
      await app.ask('saveSettings', { values })
      await app.ask('startRun', { level })
      await app.act('north')
    }
    await app.close()
    const { runs } = await list(await openHost(folder))
    expect(runs.map(({ settingsName }) => settingsName)).toEqual([
      undefined,
      'Custom',
      'Great hall',
      'Classic',
    ])
  })

  it('exports a run that plays the same elsewhere, under a name that any system allows', async () => {
    const app = await afterFourGames()
    const [, given, won] = (await list(app)).runs
    expect((await app.mine('exportRun', { run: given.id })).name).toBe('escape-a-b-c.turnstone')

    const here = await app.mine('watchRun', { run: won.id })
    const friend = await openHost(scratchFolder())
    const { name, base64 } = await app.mine('exportRun', { run: won.id })
    const there = await friend.call('openReplay', { name, base64 })
    expect(there).toMatchObject({ game: 'escape', seed: 'moss', turns: 8, status: 'won' })
    const turns = (host, { id }) => host.call('replayTurns', { replay: id, from: 0, count: 20 })
    expect(await turns(friend, there)).toEqual(await turns(app, here))
    expect(await turns(friend, there)).toHaveLength(9)
    expect((await list(friend)).count).toBe(0)
  })

  it('says so when a run’s file has gone', async () => {
    const folder = scratchFolder()
    const app = await afterFourGames(folder)
    const { id } = (await list(app)).runs[2]
    rmSync(join(folder, 'saves', 'profiles', (await app.session()).profile, 'runs', `${id}.jsonl`))
    await expect(app.mine('watchRun', { run: id })).rejects.toThrow('no longer in the data folder')
  })
})

describe('a replay', () => {
  it.each(readdirSync(GOLDEN).filter((name) => name.endsWith('.jsonl')))(
    'shows any stretch of %s as it was played',
    async (name) => {
      const stood = []
      replayRecord(golden(name), ({ turns, state }, game) => {
        stood.splice(turns, Infinity, game.rules.view(state))
      })
      // A new hero's name and class are not turns.
      if (stood[0].stage && stood[0].stage !== 'quest') stood.splice(0, 2)
      const app = await openHost(scratchFolder())
      const { id, turns } = await app.call('openReplay', carried(golden(name)))
      for (let from = 0; from <= turns + 1; from += 1 + (from >> 5) * 6) {
        const moments = await app.call('replayTurns', { replay: id, from, count: 5 })
        expect(moments.map(({ view }) => view)).toEqual(stood.slice(from, from + 5))
      }
    },
  )

  const won = golden('escape-won.jsonl')
  it('is known and opened in any encoding, under any name', async () => {
    const app = await openHost(scratchFolder())
    for (const encode of Object.values(ENCODINGS)) {
      const file = carried(encode(won), 'x.json')
      expect(await app.call('fileKind', file)).toBe('replay')
      expect((await app.call('openReplay', file)).status).toBe('won')
    }
  })

  it('does not count undone turns against its length', async () => {
    const app = await openHost(scratchFolder())
    const undone = '{"action":"east"}\n{"aid":"undo"}\n'.repeat(50_001)
    const replay = await app.call('openReplay', carried(won.replace('\n', `\n${undone}`)))
    expect(replay).toMatchObject({ turns: 8, status: 'won', aided: true })
  })

  it.each([
    ['is empty', '', 'file is empty, not a replay.'],
    ['is cut short', won.slice(0, -5), 'file, line 9: This line is cut short or damaged.'],
    ['goes on after its end', `${won}{"action":"east"}`, 'line 10: The game was already over'],
    [
      'has a move of another game',
      won.replace('"action":"east"', '"action":"attack"'),
      'not a move in Escape',
    ],
    ['is newer', won.replace('"rules":1', '"rules":99'), 'made by a newer Turnstone'],
    ['is a room', '{"format":1,"map":[]}', 'file is a level file, not a replay.'],
    ['is too large', won.padEnd(32 * 1024 * 1024 + 1), 'a replay may be 32 MB at most'],
    ['is too long', won + '{"action":"keep"}\n'.repeat(100_000), 'may have 100,000 turns at most'],
  ])('is refused if it %s', async (_, contents, message) => {
    const app = await openHost(scratchFolder())
    await expect(app.call('openReplay', carried(contents))).rejects.toThrow(message)
  })
})
