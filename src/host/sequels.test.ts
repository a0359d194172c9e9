import { readFileSync, writeFileSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { runFiles } from '../../tests/support/folders'
import { openHost } from '../../tests/support/host'
import { careful, reckless } from '../../tests/support/labyrinth/strategies'
import { scratchFolder } from '../../tests/support/scratch'
import { describeFacts } from '../games/labyrinth/words'

async function finish(app, strategy) {
  let run = await app.ask('currentRun')
  while (run.status === 'playing') run = await app.act(strategy(run.view))
  return run
}

async function afterAWin() {
  const folder = scratchFolder()
  const app = await openHost(folder, 'labyrinth')
  await app.ask('startRun', { seed: 'ember' })
  await app.act({ type: 'name', name: 'Hero' }, { type: 'class', class: 'warrior' })
  const won = await finish(app, careful)
  await app.close()
  return { folder, won, app: await openHost(folder, 'labyrinth') }
}

it('still offers a sequel after a restart, and carries the hero into it', async () => {
  const { app, won } = await afterAWin()
  expect((await app.summary()).unfinished).toMatchObject({
    id: won.id,
    status: 'won',
    hasSequel: true,
  })
  expect((await app.ask('startSequel', { run: won.id })).view).toMatchObject({
    floor: 2,
    hero: won.view.hero,
  })
  expect((await app.summary()).progress).toEqual({ warrior: 2 })
})

it('exports each floor of a descent under a name of its own', async () => {
  const { app, won } = await afterAWin()
  const deeper = await app.ask('startSequel', { run: won.id })
  const nameOf = async ({ id }) => (await app.mine('exportRun', { run: id })).name
  expect(await nameOf(won)).toBe('labyrinth-ember.turnstone')
  expect(await nameOf(deeper)).toBe('labyrinth-ember-floor-2.turnstone')
})

it('lets a win stand when its sequel is lost, and gives no second try', async () => {
  const { folder, app, won } = await afterAWin()
  await app.ask('startSequel', { run: won.id })
  const lost = await finish(app, reckless)
  expect(lost.status).toBe('lost')
  expect((await app.attempt('restartRun', { run: lost.id })).error.code).toBe('refused')
  expect((await app.attempt('startSequel', { run: lost.id })).error.code).toBe('refused')
  expect((await app.attempt('startSequel', { run: won.id })).error.code).toBe('stale')
  await app.close()
  expect(await (await openHost(folder, 'labyrinth')).summary()).toMatchObject({
    played: 1,
    won: 1,
    progress: { warrior: 2 },
    unfinished: null,
  })
})

it('counts a hero as one game, at home and in the history, however many floors follow', async () => {
  const { app, won } = await afterAWin()
  await app.ask('startSequel', { run: won.id })
  const second = await finish(app, careful)
  await app.ask('startSequel', { run: second.id })
  const third = await finish(app, reckless)
  const { totals, count } = await app.mine('history', { from: 0, count: 9 })
  expect(await app.summary()).toMatchObject({ played: 1, won: 1 })
  expect(totals.labyrinth).toMatchObject({ runs: 1, won: 1, lost: 0, sequels: 2, sequelsWon: 1 })
  expect(totals.labyrinth.turns).toBe(won.shownTurn + second.turns + third.turns)
  expect(count).toBe(3)
})

it('gives a hero back who was left on the stairs, or a step below them', async () => {
  const { app, won } = await afterAWin()
  await app.ask('startRun')
  expect(app.events.at(-1)).toMatchObject({ type: 'gave-up', run: won.id })
  expect(await app.ask('carryOn', { run: won.id })).toMatchObject({ hasSequel: true })

  const below = await app.ask('startSequel', { run: won.id })
  expect(app.events.at(-1).type).not.toBe('gave-up')
  await app.ask('startRun')
  expect((await app.attempt('carryOn', { run: won.id })).error.code).toBe('stale')
  const { runs } = await app.mine('history', { from: 0, count: 9 })
  expect(runs.filter(({ canCarryOn }) => canCarryOn)).toMatchObject([{ id: below.id }])
  expect(await app.ask('carryOn', { run: below.id })).toEqual(below)
})

it('keeps its offer and its order when the clock has been set back', async () => {
  const { folder, app, won } = await afterAWin()
  vi.setSystemTime(Date.now() - 60 * 60 * 1000)
  onTestFinished(() => vi.useRealTimers())
  await app.ask('startRun', { seed: 'ember' })
  await app.act({ type: 'name', name: 'Later' }, { type: 'class', class: 'warrior' })
  const later = await finish(app, careful)
  await app.close()
  const again = await openHost(folder, 'labyrinth')
  expect((await again.summary()).unfinished).toMatchObject({ id: later.id, hasSequel: true })
  const { runs } = await again.mine('history', { from: 0, count: 9 })
  expect(runs.map(({ id }) => id)).toEqual([later.id, won.id])
})

it('counts a hero’s turns alike in the game, the history and the replay, and names the hero', async () => {
  const { app, won } = await afterAWin()
  const [listed] = (await app.mine('history', { from: 0, count: 1 })).runs
  const replay = await app.mine('watchRun', { run: won.id })
  expect([won.shownTurn, listed.turns, replay.turns]).toEqual(Array(3).fill(won.turns - 2))
  expect(describeFacts(listed.facts)).toBe('Hero the Warrior, floor 1')
})

it('lists a win whose last turn was lost once, as unfinished', async () => {
  const { folder, app, won } = await afterAWin()
  await app.close()
  const [file] = runFiles(folder)
  writeFileSync(file, readFileSync(file, 'utf8').replace(/.*\n$/, ''))
  const again = await openHost(folder, 'labyrinth')
  const { runs } = await again.mine('history', { from: 0, count: 9 })
  expect(runs).toMatchObject([{ id: won.id, status: 'playing' }])
})

it('does not take a run of the first rules for one with other settings', async () => {
  const folder = scratchFolder()
  const first = await openHost(folder, 'labyrinth')
  await first.ask('startRun')
  await first.act({ type: 'name', name: 'Hero' }, { type: 'class', class: 'mage' })
  await first.close()
  const [file] = runFiles(folder)
  const old = readFileSync(file, 'utf8').replace(/"(skillsMeetAmbush|escapeEndsPoison)":true,/g, '')
  expect(old).not.toContain('Ambush')
  writeFileSync(file, old.replace('"rules":2', '"rules":1'))

  const app = await openHost(folder, 'labyrinth')
  expect(await app.ask('currentRun')).toMatchObject({ turns: 2, outdated: false })
  const { runs } = await app.mine('history', { from: 0, count: 9 })
  expect(runs).toMatchObject([{ settingsName: 'Classic' }])
  await app.ask('saveSettings', { values: { size: 4 } })
  expect((await app.ask('currentRun')).outdated).toBe(true)
})

it('records nothing for a move that the rules refuse', async () => {
  const app = await openHost(scratchFolder(), 'labyrinth')
  const { id } = await app.ask('startRun')
  expect(
    (await app.attempt('act', { run: id, seen: 0, action: { type: 'attack' } })).error.code,
  ).toBe('refused')
  expect((await app.ask('currentRun')).turns).toBe(0)
})
