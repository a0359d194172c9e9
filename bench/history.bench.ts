import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startShell } from '../tests/support/command'
import { fixture } from '../tests/support/folders'
import { WINNING_WALK } from '../tests/support/escape'
import { connect } from '../tests/support/socket-client'
import { button, expect, test } from '../tests/window/fixture'
import { median, report } from './figures'
import { timeClick } from './page-timing'

const RUNS = 5000
const OPENINGS = 9
/** A tenth of a second is the usual bound for what feels instant. */
const AT_ONCE_MS = 100

function writeRuns(folder) {
  const records = ['escape-won', 'escape-lost', 'labyrinth-rogue'].map((name) =>
    readFileSync(fixture('golden', `${name}.jsonl`)),
  )
  const runs = join(folder, 'saves/profiles/veteran/runs')
  mkdirSync(runs, { recursive: true })
  for (let run = 0; run < RUNS; run++) {
    writeFileSync(join(runs, `20260101-${100_000 + run}.jsonl`), records[run % records.length])
  }
}

async function timed(work) {
  const started = performance.now()
  const value = await work()
  return [performance.now() - started, value]
}

test('a history of 5,000 runs', async ({ launch, dataFolder }) => {
  writeRuns(dataFolder)
  for (const name of ['the host’s launch, rebuilding the index', 'the host’s launch']) {
    const [time, shell] = await timed(() => startShell(dataFolder))
    report(name, time, ' ms')
    await shell.stop()
  }

  const { page } = await launch()
  const times = []
  for (let opening = 0; opening < OPENINGS; opening++) {
    await page.waitForTimeout(300)
    times.push(await timeClick(button(page, 'History'), 'tbody tr'))
    await expect(page.getByText('1 to 25 of 5,000')).toBeVisible()
    await button(page, 'Games').click()
  }
  report('from the click to the list, the first time', times[0], ' ms')
  report('from the click to the list, median', median(times), ' ms', AT_ONCE_MS)

  const client = await connect(page.url())
  let run = await client.escape('startRun', { seed: 'moss' })
  for (const action of WINNING_WALK.slice(0, -1)) run = await client.act(run, action)
  report('the turn that ends a game', (await timed(() => client.act(run, 'south')))[0], ' ms')

  const [exporting, file] = await timed(() => client.call('exportPlayer', { player: 'veteran' }))
  report('exporting the profile', exporting, ' ms')
  report('its size', (file.base64.length * 0.75) / 1024, ' KB')
  const [importing] = await timed(() =>
    client.call('importPlayer', { name: file.name, base64: file.base64, clash: 'keep-both' }),
  )
  report('importing it', importing, ' ms')
  client.close()
})
