import { describe, expect, it } from 'vitest'
import { escapeRoom } from '../../tests/support/levels'
import { walk } from '../../tests/support/escape'
import { openHost, WINNING_WALK } from '../../tests/support/host'
import { scratchFolder } from '../../tests/support/scratch'
import { shortestWin } from '../games/escape/solver/search'
import { start } from '../games/escape/state'

async function playing(level, seed = 'moss') {
  const folder = scratchFolder()
  const app = await openHost(folder)
  await app.ask('startRun', { level, seed })
  const undo = async () => {
    const { id, steps } = await app.ask('currentRun')
    return app.attempt('undo', { run: id, seen: steps })
  }
  return { folder, app, undo }
}

describe('undo', () => {
  it('goes back any number of turns, log and all, and survives a restart', async () => {
    const { folder, app, undo } = await playing('escape/classic')
    const first = await app.act('east')
    await app.act('south', 'west')
    await undo()
    expect((await undo()).value).toMatchObject({ turns: 1, view: first.view, recent: first.recent })
    await app.close()
    const again = await openHost(folder)
    expect(await again.ask('currentRun')).toMatchObject({ turns: 1, aided: true, view: first.view })
  })

  it('stops at the start, and makes an old position stale', async () => {
    const { app, undo } = await playing('escape/1')
    const { id } = await app.act('east')
    await undo()
    expect((await undo()).error.code).toBe('refused')
    expect((await app.attempt('act', { run: id, seen: 0, action: 'east' })).error.code).toBe(
      'stale',
    )
  })

  it('takes back a loss, and costs no star in a room without chance', async () => {
    const { app, undo } = await playing('escape/2')
    expect((await app.act(...walk('eee'))).status).toBe('lost')
    expect((await undo()).value).toMatchObject({ status: 'playing', turns: 2 })
    await app.act(...walk('neeee'))
    expect((await app.summary()).progress.records['escape/2']).toEqual({
      stars: ['escaped', 'unhurt', 'par'],
      fewestTurns: 7,
    })
  })

  it('keeps a game with chance out of the records', async () => {
    const { app, undo } = await playing('escape/classic')
    await app.act('east')
    await undo()
    expect((await app.act(...WINNING_WALK)).status).toBe('won')
    expect(await app.summary()).toMatchObject({ played: 0, won: 0 })
    expect((await app.mine('history', { from: 0, count: 1 })).totals.escape).toMatchObject({
      won: 1,
      helped: 1,
    })
  })

  it('is refused by a game that has none', async () => {
    const app = await openHost(scratchFolder(), 'labyrinth')
    await app.ask('startRun')
    const { id, steps } = await app.act({ type: 'name', name: 'Hero' })
    expect((await app.attempt('undo', { run: id, seen: steps })).error.code).toBe('refused')
  })
})

it('adds up the stars of different runs', async () => {
  const { app } = await playing('escape/5')
  await app.act(...walk('eeeeee'))
  expect((await app.summary()).progress.records['escape/5'].stars).toEqual(['escaped', 'par'])
  await app.ask('startRun', { level: 'escape/5' })
  await app.act(...shortestWin(start(escapeRoom(5)), { unhurt: true }))
  expect((await app.summary()).progress.records['escape/5']).toEqual({
    stars: ['escaped', 'unhurt', 'par'],
    fewestTurns: 6,
  })
})

it('seeds the daily room with the date, and no game after it', async () => {
  const app = await openHost(scratchFolder())
  expect((await app.ask('startRun', { level: 'escape/daily' })).seed).toMatch(/^\d{4}-\d\d-\d\d$/)
  expect((await app.ask('startRun')).seed).toMatch(/^[a-z]+-[a-z]+-\d+$/)
})

it('answers other calls while a room is generated, and lets a later start stand', async () => {
  const app = await openHost(scratchFolder())
  const generating = app.attempt('startRun', { level: 'escape/hard', seed: 'oak' })
  const later = await app.ask('startRun', { level: 'escape/25' })
  expect((await generating).error.code).toBe('stale')
  expect((await app.ask('currentRun')).id).toBe(later.id)

  const made = await app.ask('startRun', { level: 'escape/hard', seed: 'oak' })
  expect(made.view.tiles).toEqual(escapeRoom('hard', 'oak').tiles)
})

it('shows a seed only where another would give another game', async () => {
  const app = await openHost(scratchFolder())
  const shown = []
  for (const level of ['escape/25', 'escape/19', 'escape/easy', 'escape/classic']) {
    shown.push((await app.ask('startRun', { level })).seedMatters)
    await app.act('north')
  }
  expect(shown).toEqual([false, true, true, true])
  const { runs } = await app.mine('history', { from: 0, count: 9 })
  expect(runs.filter(({ seedless }) => seedless).map(({ title }) => title)).toEqual(['Heavy Going'])
})

describe('an undone loss', () => {
  const counts = async (app) => {
    const { played, won } = await app.summary()
    const { runs, lost } = (await app.mine('history', { from: 0, count: 9 })).totals.escape
    return { played, won, runs, lost }
  }

  it('is no game of its own, before or after a restart of the app', async () => {
    const { folder, app, undo } = await playing('escape/2')
    await app.act(...walk('eee'))
    expect(await counts(app)).toEqual({ played: 1, won: 0, runs: 1, lost: 1 })
    await undo()
    await app.act('east')
    await undo()
    await app.close()
    const again = await openHost(folder)
    expect(await counts(again)).toEqual({ played: 0, won: 0, runs: 1, lost: 0 })
    await again.act(...walk('neeee'))
    expect(await counts(again)).toEqual({ played: 1, won: 1, runs: 1, lost: 0 })
  })

  it('counts once if the game is lost again', async () => {
    const { app, undo } = await playing('escape/2')
    await app.act(...walk('eee'))
    await undo()
    const { id } = await app.act('east')
    await app.ask('restartRun', { run: id })
    expect(await counts(app)).toEqual({ played: 1, won: 0, runs: 1, lost: 1 })
  })
})

describe('a seed whose dice were seen with help', () => {
  async function helped(level) {
    const { app, undo } = await playing(level)
    await app.act('east')
    return { app, run: (await undo()).value.id }
  }

  it('sets no record when it is restarted or typed again, but a new seed does', async () => {
    const { app, run } = await helped('escape/classic')
    expect((await app.ask('restartRun', { run })).aided).toBe(true)
    await app.act(...WINNING_WALK)
    expect((await app.ask('startRun', { seed: 'elm' })).aided).toBe(false)
    expect((await app.ask('startRun', { seed: 'moss' })).aided).toBe(true)
    expect((await app.act(...WINNING_WALK)).status).toBe('won')
    expect(await app.summary()).toMatchObject({ played: 0, won: 0 })
  })

  it('sets none in an earlier game that is carried on', async () => {
    const { app, undo } = await playing('escape/classic')
    const { id } = await app.act('east')
    await app.ask('restartRun', { run: id })
    await app.act('east')
    await undo()
    expect((await app.ask('carryOn', { run: id })).aided).toBe(true)
  })

  it('costs nothing in a room without chance', async () => {
    const { app, run } = await helped('escape/2')
    expect((await app.ask('restartRun', { run })).aided).toBe(false)
  })
})

it('shows no stars in History for a win that set no record', async () => {
  const { app, undo } = await playing('escape/19')
  const path = shortestWin(start(escapeRoom(19)))
  await app.act(path[0])
  await undo()
  expect((await app.act(...path)).view.stars).toContain('escaped')
  const [run] = (await app.mine('history', { from: 0, count: 1 })).runs
  expect([run.unranked, run.facts]).toEqual([true, {}])
})
