import { range } from '../src/games/kit/lists'
import { startShell } from '../tests/support/command'
import { makeFolder, removeFolder } from '../tests/support/folders'
import { connect } from '../tests/support/socket-client'
import { expect, test } from '../tests/window/fixture'
import { median, report } from './figures'
import { measureCommand } from './whole-process'

test('classic odds for 20 turns, as a whole process', () => {
  const runs = range(7).map(() => measureCommand(['odds', '--turns', '20', '--json']))
  for (const { output } of runs) expect(JSON.parse(output).win).toBeGreaterThan(0.97)
  report('time, median of 7', median(runs.map(({ seconds }) => seconds * 1000)), ' ms', 1000)
  report('most memory', Math.max(...runs.map(({ megabytes }) => megabytes)), ' MB', 200)
})

test('a year of daily rooms, from call to reply', async () => {
  const folder = makeFolder()
  const shell = await startShell(folder)
  const client = await connect(shell.url)
  const times = []
  for (const day of range(365)) {
    const seed = new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)
    const started = performance.now()
    await client.escape('startRun', { level: 'escape/daily', seed })
    times.push(performance.now() - started)
  }
  await shell.stop()
  removeFolder(folder)
  report('median', median(times), ' ms')
  report('slowest', Math.max(...times), ' ms', 300)
})
