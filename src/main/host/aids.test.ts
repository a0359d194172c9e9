import { describe, expect, it } from 'vitest'
import { walk } from '../../../tests/support/escape'
import { openHost, WINNING_WALK } from '../../../tests/support/host'
import { scratchFolder } from '../../../tests/support/scratch'
import { escape } from '../../games/escape'
import { shortestWin } from '../../games/escape/solver/search'
import { start } from '../../games/escape/state'

async function playing(level, seed = 'moss') {
  const folder = scratchFolder()
  const app = await openHost(folder)
  app.ask('startRun', { level, seed })
  const undo = () => {
    const { id, steps } = app.ask('currentRun')
    return app.attempt('undo', { run: id, seen: steps })
  }
  return { folder, app, undo }
}

describe('undo', () => {
  it('goes back any number of turns, log and all, and survives a restart', async () => {
    const { folder, app, undo } = await playing('escape/classic')
    const first = app.act('east')
    app.act('south', 'west')
    undo()
    expect(undo().value).toMatchObject({ turns: 1, view: first.view, recent: first.recent })
    app.close()
    const again = await openHost(folder)
    expect(again.ask('currentRun')).toMatchObject({ turns: 1, aided: true, view: first.view })
  })

  it('stops at the start, and makes an old position stale', async () => {
    const { app, undo } = await playing('escape/1')
    const { id } = app.act('east')
    undo()
    expect(undo().error.code).toBe('refused')
    expect(app.attempt('act', { run: id, seen: 0, action: 'east' }).error.code).toBe('stale')
  })

  it('takes back a loss, and costs no star in a room without chance', async () => {
    const { app, undo } = await playing('escape/2')
    expect(app.act(...walk('eee')).status).toBe('lost')
    expect(undo().value).toMatchObject({ status: 'playing', turns: 2 })
    app.act(...walk('neeee'))
    expect(app.summary().progress['escape/2']).toEqual({
      stars: ['escaped', 'unhurt', 'par'],
      fewestTurns: 7,
    })
  })

  it('keeps a game with chance out of the records', async () => {
    const { app, undo } = await playing('escape/classic')
    app.act('east')
    undo()
    expect(app.act(...WINNING_WALK).status).toBe('won')
    expect(app.summary()).toMatchObject({ played: 0, won: 0 })
    expect(app.mine('history', { from: 0, count: 1 }).totals.escape).toMatchObject({
      won: 1,
      helped: 1,
    })
  })

  it('is refused by a game that has none', async () => {
    const app = await openHost(scratchFolder(), 'labyrinth')
    app.ask('startRun')
    const { id, steps } = app.act({ type: 'name', name: 'Hero' })
    expect(app.attempt('undo', { run: id, seen: steps }).error.code).toBe('refused')
  })
})

it('adds up the stars of different runs', async () => {
  const { app } = await playing('escape/5')
  app.act(...walk('eeeeee'))
  expect(app.summary().progress['escape/5'].stars).toEqual(['escaped', 'par'])
  app.ask('startRun', { level: 'escape/5' })
  app.act(...shortestWin(start(escape.levels[5].setup()), { unhurt: true }))
  expect(app.summary().progress['escape/5']).toEqual({
    stars: ['escaped', 'unhurt', 'par'],
    fewestTurns: 6,
  })
})

it('seeds the daily room with the date, and no game after it', async () => {
  const app = await openHost(scratchFolder())
  expect(app.ask('startRun', { level: 'escape/daily' }).seed).toMatch(/^\d{4}-\d\d-\d\d$/)
  expect(app.ask('startRun').seed).toMatch(/^[a-z]+-[a-z]+-\d+$/)
})
