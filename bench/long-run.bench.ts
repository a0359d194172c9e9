import { expect } from '@playwright/test'
import { startShell } from '../tests/support/command'
import { makeFolder, removeFolder } from '../tests/support/folders'
import { connect, ENDLESS } from '../tests/support/socket-client'
import { test } from '../tests/window/fixture'
import { median, report } from './figures'

const TURNS = 10_000
const SAMPLES = 1000
const LAUNCHES = 9
/** "The same" allows for this much noise. */
const SAME = 1.25

async function openGame(folder) {
  const shell = await startShell(folder)
  const client = await connect(shell.url)
  await client.escape('saveSettings', { values: ENDLESS })
  const game = {
    shell,
    restart: async () => (game.run = await client.escape('startRun')),
    async timeTurn() {
      const started = performance.now()
      game.run = await client.act(game.run, 'keep')
      return performance.now() - started
    },
    async playTo(turns) {
      while (game.run.turns < turns) await game.timeTurn()
    },
  }
  await game.restart()
  return game
}

/** From starting the process to having the current run in hand. */
async function timeLaunch(folder) {
  const started = performance.now()
  const shell = await startShell(folder)
  const run = await (await connect(shell.url)).escape('currentRun')
  const time = performance.now() - started
  await shell.stop()
  return { time, turns: run?.turns }
}

test('a run of 10,000 turns', async ({ dataFolder }) => {
  const [otherFolder, emptyFolder] = [makeFolder(), makeFolder()]
  const [long, short] = [await openGame(dataFolder), await openGame(otherFolder)]
  // Both hosts play as much, so that neither is warmer.
  for (const game of [long, short]) await game.playTo(TURNS)

  const [late, early] = [[], []]
  while (late.length < SAMPLES) {
    await short.restart()
    await short.playTo(5)
    for (let turn = 0; turn < 10; turn++) early.push(await short.timeTurn())
    for (let turn = 0; turn < 10; turn++) late.push(await long.timeTurn())
  }
  for (const game of [long, short]) await game.shell.stop()
  report('a turn near turn 10, call to reply', median(early), ' ms')
  report('a turn past turn 10,000, call to reply', median(late), ' ms')
  report('late over early', median(late) / median(early), '×', SAME)

  const [full, empty] = [[], []]
  for (let launch = 0; launch < LAUNCHES; launch++) {
    const { time, turns } = await timeLaunch(dataFolder)
    expect(turns).toBe(TURNS + SAMPLES)
    full.push(time)
    empty.push((await timeLaunch(emptyFolder)).time)
  }
  report('launch with no run', median(empty), ' ms')
  report('launch with the long run', median(full), ' ms')
  report('resuming it, as the difference', median(full) - median(empty), ' ms', 200)
  for (const folder of [otherFolder, emptyFolder]) removeFolder(folder)
})
