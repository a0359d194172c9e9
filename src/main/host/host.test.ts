import { cpSync, readFileSync, rmSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { fixture, inProfile, runFiles } from '../../../tests/support/folders'
import { openHost, WINNING_WALK } from '../../../tests/support/host'
import { scratchFolder } from '../../../tests/support/scratch'

async function started() {
  const folder = scratchFolder()
  const app = await openHost(folder)
  return { folder, app, run: app.ask('startRun', { seed: 'moss' }) }
}

const lines = (file) => readFileSync(file, 'utf8').trimEnd().split('\n')

describe('a run', () => {
  it('has each turn on disk by the time of the reply', async () => {
    const { folder, app } = await started()
    app.act('east', 'keep')
    expect(lines(runFiles(folder)[0]).slice(1)).toEqual(['{"action":"east"}', '{"action":"keep"}'])
  })

  it('comes back whole after a restart, log and all', async () => {
    const { folder, app } = await started()
    app.act('east', 'south', 'west')
    const before = app.ask('currentRun')
    expect(before.recent).toHaveLength(3)
    app.close()
    const again = await openHost(folder)
    expect(again.summary().unfinished).toEqual(before)
    expect(again.notices()).toEqual([])
  })

  it('refuses a call that has not seen the last turn, and records nothing', async () => {
    const { folder, app, run } = await started()
    app.act('east')
    expect(app.attempt('act', { run: run.id, seen: 0, action: 'east' }).error.code).toBe('stale')
    expect(app.attempt('act', { run: 'another', seen: 1, action: 'east' }).error.code).toBe('stale')
    expect(lines(runFiles(folder)[0])).toHaveLength(2)
  })

  it('restarts with its own seed and setup, whatever the settings have become', async () => {
    const { app, run } = await started()
    const first = app.act(...WINNING_WALK)
    app.ask('saveSettings', { values: { rows: 9 } })
    app.ask('restartRun', { run: run.id })
    expect(app.act(...WINNING_WALK).recent).toEqual(first.recent)
    expect(app.ask('currentRun').view).toEqual(first.view)
  })

  it('stays given up', async () => {
    const { folder, app, run } = await started()
    app.act('east')
    app.ask('quitRun', { run: run.id, seen: 1 })
    app.close()
    rmSync(inProfile(folder, 'history.json'))
    expect((await openHost(folder)).summary()).toMatchObject({
      played: 1,
      won: 0,
      unfinished: null,
    })
  })

  it('gets a new seed each time when none is given', async () => {
    const { app } = await started()
    expect(new Set([1, 2, 3, 4].map(() => app.ask('startRun').seed)).size).toBeGreaterThan(1)
  })
})

describe('settings', () => {
  it('apply to the next run, and leave the one in progress alone', async () => {
    const { app } = await started()
    app.ask('saveSettings', { values: { rows: 7, health: 3 } })
    expect(app.act('east')).toMatchObject({ outdated: true, view: { rows: 5, health: 10 } })
    expect(app.ask('startRun')).toMatchObject({ outdated: false, view: { rows: 7, health: 3 } })
  })

  it('outdate a run under way only for as long as they differ', async () => {
    const { app } = await started()
    expect(app.act('east').outdated).toBe(false)
    app.ask('saveSettings', { values: { rows: 7 } })
    expect(app.ask('currentRun').outdated).toBe(true)
    app.ask('saveSettings', { values: { rows: 5 } })
    expect(app.ask('currentRun').outdated).toBe(false)
  })

  it('are refused whole when one is wrong', async () => {
    const { app } = await started()
    const { error } = app.attempt('saveSettings', { values: { rows: 7, health: 0 } })
    expect(error.problems.map(({ path }) => path)).toEqual([['health']])
    expect(app.ask('settings').values.rows).toBe(5)
  })
})

describe('the history', () => {
  it('is rebuilt from the runs, and counts each once', async () => {
    const { folder, app } = await started()
    app.act(...WINNING_WALK)
    app.ask('startRun', { seed: 'elm' })
    app.act(...WINNING_WALK)
    app.close()
    rmSync(inProfile(folder, 'history.json'))
    for (let launch = 0; launch < 2; launch++) {
      const again = await openHost(folder)
      expect(again.summary()).toMatchObject({ played: 2, won: 1, unfinished: null })
      again.close()
    }
  })
})

it.each([
  ['constructor', {}],
  [undefined, {}],
  ['act', null],
  ['games', { profile: '../..' }],
  ['query', { game: 'escape', name: 'toString', input: {} }],
  ['query', { game: 'chess', name: 'preview', input: {} }],
])('answers the bad call %s %j with a result', async (name, input) => {
  const { app } = await started()
  expect(app.host.call(name, input)).toMatchObject({ ok: false, error: { code: 'bad-request' } })
})

it('opens a data folder of format 1 whole', async () => {
  const folder = scratchFolder()
  cpSync(fixture('data-format-1'), folder, { recursive: true })
  const app = await openHost(folder)
  expect(app.notices()).toEqual([])
  expect(app.session().preferences.keys).toBe('lab')
  expect(app.ask('settings').values).toMatchObject({
    rows: 6,
    columns: 8,
    bugDamage: 3,
    exit: [5, 0],
  })
  expect(app.summary()).toMatchObject({ played: 1, won: 1, unfinished: { seed: 'fern', turns: 3 } })
})
