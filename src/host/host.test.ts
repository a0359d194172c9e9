import { cpSync, readFileSync, rmSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { fixture, inProfile, runFiles } from '../../tests/support/folders'
import { openHost, WINNING_WALK } from '../../tests/support/host'
import { scratchFolder } from '../../tests/support/scratch'

async function started() {
  const folder = scratchFolder()
  const app = await openHost(folder)
  return { folder, app, run: await app.ask('startRun', { seed: 'moss' }) }
}

const lines = (file) => readFileSync(file, 'utf8').trimEnd().split('\n')

describe('a run', () => {
  it('has each turn on disk by the time of the reply', async () => {
    const { folder, app } = await started()
    await app.act('east', 'keep')
    expect(lines(runFiles(folder)[0]).slice(1)).toEqual(['{"action":"east"}', '{"action":"keep"}'])
  })

  it('comes back whole after a restart, log and all', async () => {
    const { folder, app } = await started()
    await app.act('east', 'south', 'west')
    const before = await app.ask('currentRun')
    expect(before.recent).toHaveLength(3)
    await app.close()
    const again = await openHost(folder)
    expect((await again.summary()).unfinished).toEqual(before)
    expect(await again.notices()).toEqual([])
  })

  it('refuses a call that has not seen the last turn, and records nothing', async () => {
    const { folder, app, run } = await started()
    await app.act('east')
    expect((await app.attempt('act', { run: run.id, seen: 0, action: 'east' })).error.code).toBe(
      'stale',
    )
    expect((await app.attempt('act', { run: 'another', seen: 1, action: 'east' })).error.code).toBe(
      'stale',
    )
    expect(lines(runFiles(folder)[0])).toHaveLength(2)
  })

  it('restarts with its own seed and setup, whatever the settings have become', async () => {
    const { app, run } = await started()
    const first = await app.act(...WINNING_WALK)
    await app.ask('saveSettings', { values: { rows: 9 } })
    await app.ask('restartRun', { run: run.id })
    expect((await app.act(...WINNING_WALK)).recent).toEqual(first.recent)
    expect((await app.ask('currentRun')).view).toEqual(first.view)
  })

  it('stays given up', async () => {
    const { folder, app, run } = await started()
    await app.act('east')
    await app.ask('quitRun', { run: run.id, seen: 1 })
    await app.close()
    rmSync(inProfile(folder, 'history.json'))
    expect(await (await openHost(folder)).summary()).toMatchObject({
      played: 1,
      won: 0,
      unfinished: null,
    })
  })

  it('that another displaces can be taken back, also after a restart', async () => {
    const { folder, app, run } = await started()
    await app.act('east', 'south')
    const left = await app.ask('currentRun')
    await app.ask('restartRun', { run: run.id })
    expect(app.events.at(-1)).toMatchObject({ type: 'gave-up', run: run.id, shownTurn: 2 })
    const second = await app.act('south')
    await app.close()

    const again = await openHost(folder)
    expect(await again.ask('carryOn', { run: run.id })).toEqual(left)
    expect(again.events.at(-1)).toMatchObject({ type: 'gave-up', run: second.id })
    await again.act('west')
    await again.close()
    const last = await openHost(folder)
    expect(await last.summary()).toMatchObject({ played: 1, unfinished: { id: run.id, turns: 3 } })
    expect(await last.notices()).toEqual([])
  })

  it('that was given up on purpose is carried on as the same game', async () => {
    const { folder, app, run } = await started()
    await app.act('east')
    await app.ask('quitRun', { run: run.id, seen: 1 })
    await app.ask('carryOn', { run: run.id })
    await app.act('east')
    expect(await app.notices()).toEqual([])
    expect(runFiles(folder).map((file) => lines(file).slice(1))).toEqual([
      Array(2).fill('{"action":"east"}'),
    ])
  })

  it('that was lost, won or never played is not taken back', async () => {
    const { app, run } = await started()
    const next = await app.ask('startRun', { seed: 'moss' })
    await app.act(...WINNING_WALK)
    const lost = await app.ask('startRun', { level: 'escape/2' })
    expect((await app.act('east', 'east', 'east')).status).toBe('lost')
    await app.ask('startRun')
    expect(app.events.map(({ type }) => type)).not.toContain('gave-up')
    for (const { id } of [run, next, lost]) {
      expect((await app.attempt('carryOn', { run: id })).error.code).toBe('stale')
    }
  })

  it('gets a new seed each time when none is given', async () => {
    const { app } = await started()
    const runs = await Promise.all([1, 2, 3, 4].map(() => app.ask('startRun')))
    expect(new Set(runs.map(({ seed }) => seed)).size).toBeGreaterThan(1)
  })
})

describe('settings', () => {
  it('apply to the next run, and leave the one in progress alone', async () => {
    const { app } = await started()
    await app.ask('saveSettings', { values: { rows: 7, health: 3 } })
    expect(await app.act('east')).toMatchObject({ outdated: true, view: { rows: 5, health: 10 } })
    expect(await app.ask('startRun')).toMatchObject({
      outdated: false,
      view: { rows: 7, health: 3 },
    })
  })

  it('outdate a run under way only for as long as they differ', async () => {
    const { app } = await started()
    expect((await app.act('east')).outdated).toBe(false)
    await app.ask('saveSettings', { values: { rows: 7 } })
    expect((await app.ask('currentRun')).outdated).toBe(true)
    await app.ask('saveSettings', { values: { rows: 5 } })
    expect((await app.ask('currentRun')).outdated).toBe(false)
  })

  it('keep each valid change when another is wrong, which goes back to its fallback', async () => {
    const { app } = await started()
    await app.ask('saveSettings', { values: { health: 4 } })
    const { problems, values } = await app.ask('saveSettings', {
      values: { exit: [6, 0], rows: 7, health: 400 },
      fallback: { health: 10 },
    })
    expect(problems.map(({ path }) => path)).toEqual([['health']])
    expect(values).toMatchObject({ exit: [6, 0], rows: 7, health: 10 })
    expect((await app.ask('settings')).values).toEqual(values)
  })

  it('from two windows are both kept', async () => {
    const { app } = await started()
    await app.ask('saveSettings', { values: { rows: 7 } })
    await app.ask('saveSettings', { values: { health: 3 } })
    await app.mine('savePreferences', { preferences: { volume: 10 } })
    await app.mine('savePreferences', { preferences: { theme: 'light' } })
    expect((await app.ask('settings')).values).toMatchObject({ rows: 7, health: 3 })
    expect((await app.session()).preferences).toMatchObject({ volume: 10, theme: 'light' })
  })
})

describe('the history', () => {
  it('is rebuilt from the runs, and counts each once', async () => {
    const { folder, app } = await started()
    await app.act(...WINNING_WALK)
    await app.ask('startRun', { seed: 'elm' })
    await app.act(...WINNING_WALK)
    await app.close()
    rmSync(inProfile(folder, 'history.json'))
    for (let launch = 0; launch < 2; launch++) {
      const again = await openHost(folder)
      expect(await again.summary()).toMatchObject({ played: 2, won: 1, unfinished: null })
      await again.close()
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
  expect(await app.host.call(name, input)).toMatchObject({
    ok: false,
    error: { code: 'bad-request' },
  })
})

it('opens a data folder of format 1 whole', async () => {
  const folder = scratchFolder()
  cpSync(fixture('data-format-1'), folder, { recursive: true })
  const app = await openHost(folder)
  expect(await app.notices()).toEqual([])
  expect((await app.session()).preferences.keys).toBe('lab')
  expect((await app.ask('settings')).values).toMatchObject({
    rows: 6,
    columns: 8,
    bugDamage: 3,
    exit: [5, 0],
  })
  expect(await app.summary()).toMatchObject({
    played: 1,
    won: 1,
    unfinished: { seed: 'fern', turns: 3 },
  })
})
