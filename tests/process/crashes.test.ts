import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, onTestFinished, vi } from 'vitest'
import { diceFor } from '../../src/games/kit/dice'
import { range } from '../../src/base/lists'
import { BIN, startShell, watchShell } from '../support/command'
import { runFiles } from '../support/folders'
import { scratchFolder } from '../support/scratch'
import { connect, ENDLESS } from '../support/socket-client'

const LANES = 2
/** Every other life lasts this long at least, or a busy machine would be killed before it had played. */
const WARM_TURNS = 5

/** Plays, changes settings and starts new runs as fast as the host answers, until it is killed. */
async function playUntilKilled(client, shown, dice) {
  try {
    for (;;) {
      const chore = dice.pick(range(40))
      if (chore === 0) {
        shown.starting = true
        shown.run = await client.escape('startRun')
        shown.starting = false
      } else if (chore === 1) {
        shown.nextHealth = (shown.health % 100) + 1
        await client.escape('saveSettings', { values: { ...ENDLESS, health: shown.nextHealth } })
        shown.health = shown.nextHealth
      } else {
        shown.run = await client.act(shown.run, dice.pick(['north', 'south', 'keep']))
        shown.turnsPlayed++
      }
    }
  } catch (error) {
    if (error.message !== 'Disconnected') throw error
  }
}

async function expectNothingLost(client, shown, folder) {
  expect(client.session.notices).toEqual([])
  const { health } = (await client.escape('settings')).values
  expect([shown.health, shown.nextHealth]).toContain(health)

  const file = runFiles(folder).find((name) => name.includes(shown.run.id))
  const saved = readFileSync(file, 'utf8').match(/"action"/g)?.length ?? 0
  // One more turn may have been saved in the instant before it could be shown.
  expect([0, 1]).toContain(saved - shown.run.turns)

  const run = await client.escape('currentRun')
  if (!shown.starting) {
    expect(run).toMatchObject({ id: shown.run.id, turns: saved })
    if (saved === shown.run.turns) expect(run.view).toEqual(shown.run.view)
  }
  Object.assign(shown, { health, starting: false, run: run ?? (await client.escape('startRun')) })
}

async function survive(kills, seed) {
  const folder = scratchFolder()
  const shown = { health: 10, turnsPlayed: 0 }
  for (let life = 0; life <= kills; life++) {
    const dice = diceFor(seed, `life ${life}`)
    const shell = await startShell(folder)
    onTestFinished(shell.kill)
    const client = await connect(shell.url)
    if (life === 0) {
      await client.escape('saveSettings', { values: ENDLESS })
      shown.run = await client.escape('startRun')
    } else {
      await expectNothingLost(client, shown, folder)
    }
    const end = life < kills ? shell.kill : shell.stop
    const delay = dice.pick(range(60))
    const due = shown.turnsPlayed + (life % 2 === 0 ? WARM_TURNS : 0)
    const ended = vi
      .waitUntil(() => shown.turnsPlayed >= due, { interval: 5, timeout: 600_000 })
      .then(() => sleep(delay))
      .then(end)
    await Promise.all([ended, playUntilKilled(client, shown, dice)])
  }
  return shown.turnsPlayed
}

it('loses nothing that was shown in 200 kills at random moments', async () => {
  const kills = 200
  const turns = await Promise.all(
    range(LANES).map((lane) => survive(kills / LANES, `lane ${lane}`)),
  )
  expect(Math.min(...turns)).toBeGreaterThan(kills)
})

it.skipIf(process.platform === 'win32')(
  'plays on when the system cuts a write short, says so, and quits with a failure',
  async () => {
    const folder = scratchFolder()
    const args = [
      '-c',
      'ulimit -f 2 && exec "$@"',
      'sh',
      process.execPath,
      BIN,
      '--no-open',
      '--data-dir',
      folder,
    ]
    const limited = await watchShell(spawn('sh', args))
    onTestFinished(limited.kill)
    const client = await connect(limited.url)
    await client.escape('saveSettings', { values: ENDLESS })
    // The seed's length sets where the cut falls. One that took only a line end would lose no turn.
    let run = await client.escape('startRun', { seed: 'moss' })
    let lastSaved = 0
    while (run.turns < 150) {
      run = await client.act(run, 'keep')
      if (!client.events.some(({ type }) => type === 'notices')) lastSaved = run.turns
    }
    expect(client.events.findLast(({ type }) => type === 'notices').notices[0].message).toMatch(
      /cannot save.*too large.*not saved anywhere/,
    )
    const [status] = await limited.stop()
    expect(status).toBeGreaterThan(0)

    const shell = await startShell(folder)
    onTestFinished(shell.stop)
    expect((await (await connect(shell.url)).escape('currentRun')).turns).toBe(lastSaved)
  },
)
