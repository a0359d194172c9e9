import { expect, it } from 'vitest'
import { openHost } from '../../../tests/support/host'
import { careful, reckless } from '../../../tests/support/labyrinth/strategies'
import { scratchFolder } from '../../../tests/support/scratch'

function finish(app, strategy) {
  let run = app.ask('currentRun')
  while (run.status === 'playing') run = app.act(strategy(run.view))
  return run
}

async function afterAWin() {
  const folder = scratchFolder()
  const app = await openHost(folder, 'labyrinth')
  app.ask('startRun', { seed: 'ember' })
  app.act({ type: 'name', name: 'Hero' }, { type: 'class', class: 'warrior' })
  const won = finish(app, careful)
  app.close()
  return { folder, won, app: await openHost(folder, 'labyrinth') }
}

it('still offers a sequel after a restart, and carries the hero into it', async () => {
  const { app, won } = await afterAWin()
  expect(app.summary().unfinished).toMatchObject({ id: won.id, status: 'won', hasSequel: true })
  expect(app.ask('startSequel', { run: won.id }).view).toMatchObject({
    floor: 2,
    hero: won.view.hero,
  })
  expect(app.summary().progress).toEqual({ warrior: 2 })
})

it('lets a win stand when its sequel is lost, and gives no second try', async () => {
  const { folder, app, won } = await afterAWin()
  app.ask('startSequel', { run: won.id })
  const lost = finish(app, reckless)
  expect(lost.status).toBe('lost')
  expect(app.attempt('restartRun', { run: lost.id }).error.code).toBe('refused')
  expect(app.attempt('startSequel', { run: lost.id }).error.code).toBe('refused')
  expect(app.attempt('startSequel', { run: won.id }).error.code).toBe('stale')
  app.close()
  expect((await openHost(folder, 'labyrinth')).summary()).toMatchObject({
    played: 1,
    won: 1,
    progress: { warrior: 2 },
    unfinished: null,
  })
})

it('records nothing for a move that the rules refuse', async () => {
  const app = await openHost(scratchFolder(), 'labyrinth')
  const { id } = app.ask('startRun')
  expect(app.attempt('act', { run: id, seen: 0, action: { type: 'attack' } }).error.code).toBe(
    'refused',
  )
  expect(app.ask('currentRun').turns).toBe(0)
})
