import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '../src/base/lists'
import { startShell, turnstone } from '../tests/support/command'
import { crowdedFile } from '../tests/support/escape'
import { makeFolder, removeFolder, ROOT } from '../tests/support/folders'
import { SMALL_HEAP, slowQuestions } from '../tests/support/slow-questions'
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

test('refusing a room that is too large, with a heap of 512 MB', async () => {
  async function time(name, work) {
    const started = performance.now()
    const answer = await work()
    report(name, performance.now() - started, ' ms', 2000)
    return answer
  }
  const folder = makeFolder()
  const crowded = join(folder, 'crowded.json')
  writeFileSync(crowded, JSON.stringify(crowdedFile()))
  const commands = {
    odds: ['odds', '--level', join(ROOT, 'tests/fixtures/rooms/fifty-hunters.json'), '--turns=80'],
    'best rate': [
      'run',
      join(ROOT, 'examples/escape/2-sprinter.js'),
      '--level',
      crowded,
      '--games=2',
    ],
  }
  for (const [name, args] of Object.entries(commands)) {
    const { stdout, stderr } = await time(name, () => turnstone(args, { nodeFlags: SMALL_HEAP }))
    expect(stdout + stderr).toContain('steps of search')
  }

  const shell = await startShell(join(folder, 'data'), { nodeFlags: SMALL_HEAP })
  for (const [name, ask] of slowQuestions(await connect(shell.url)))
    expect(await time(name, ask)).toMatch(name === 'vetting' ? 'escape' : 'steps of search')
  await shell.stop()
  removeFolder(folder)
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
  report('slowest', Math.max(...times), ' ms', 1000)
})
