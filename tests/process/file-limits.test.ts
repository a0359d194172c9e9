import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, it, onTestFinished } from 'vitest'
import { startShell, turnstone } from '../support/command'
import { fixture } from '../support/folders'
import { carried } from '../support/host'
import { scratchFolder } from '../support/scratch'
import { connect } from '../support/socket-client'

const nodeFlags = ['--max-old-space-size=512']
const MEGABYTE = 1024 * 1024
const WON = readFileSync(fixture('golden', 'escape-won.jsonl'), 'utf8')

/** Gzip's members may be joined, so a huge file is made without being held. */
function packed(start, repeated, megabytes, end = '') {
  const member = gzipSync(repeated.repeat(Math.floor(MEGABYTE / repeated.length)))
  const members = [gzipSync(start), ...Array(megabytes).fill(member), gzipSync(end)]
  return carried(Buffer.concat(members), 'big.turnstone-profile')
}

async function cappedHost() {
  const shell = await startShell(scratchFolder(), { nodeFlags })
  onTestFinished(shell.kill)
  return connect(shell.url)
}

describe('with the heap capped at 512 MB', () => {
  it('the host refuses each costly profile by its limit, and lives on', async () => {
    const host = await cappedHost()
    // One character beyond Latin-1 doubles the memory that a text takes.
    const start = '{"format":1,"player":"€","files":{'
    for (const [file, words] of [
      [packed(start, '"a" "b" ', 200), 'may hold 100 MB at most'],
      [packed(start, ' \r', 99, '?'), 'This is not JSON'],
      [packed(`${start}"a":`, '[', 40), '100 deep at most'],
      [packed(`${start}"a":[`, '{},', 40, '{}]}}'), '100,000 entries at most'],
      [packed(`${start}"a":[`, `[${'{},'.repeat(999)}{}],`, 40, '0]}}'), '1,000,000 values'],
      [packed(`${start}/**/`, ' ', 39, '}}'), 'with comments or trailing commas may have'],
      [packed(start, '/**/', 40, '}}'), '1,000,000 values and comments'],
      [packed(`${start}"runs/a.jsonl":"`, 'ab\\n', 99, '"}}'), '40,000,000 characters at most'],
      [packed('{"format":1,"files":{},"player":"', '€', 10, '"}'), '40 characters at most'],
    ]) {
      await expect(host.call('importPlayer', file)).rejects.toThrow(words)
    }
    expect((await host.call('session')).players).toHaveLength(1)
  })

  it('the host imports a profile that is just within its limit', async () => {
    const host = await cappedHost()
    const run = gzipSync(JSON.stringify(WON + '{"aid":"advice"}\n'.repeat(47_000)))
    const runs = Array.from({ length: 99 }, (_, index) => [
      gzipSync(`,"runs/${index}.jsonl":`),
      run,
    ])
    const start = gzipSync('{"format":1,"player":"Zoë €","files":{"history.json":"{}"')
    const file = carried(Buffer.concat([start, ...runs.flat(), gzipSync('}}')]))
    expect(await host.call('importPlayer', file)).toEqual({ name: 'Zoë €', imported: true })
  })

  const deep = `{"format":1,"game":"escape","map":${'['.repeat(3000)}${']'.repeat(3000)}}`
  const empties = `[${'{},'.repeat(10_000_000)}{}]`
  it.each([
    ['a deep room', ['play', 'escape', '--level'], deep, '100 deep at most'],
    ['a deep run', ['replay'], deep, '100 deep at most'],
    ['a run of empty objects', ['replay'], `${WON}{"action":${empties}}`, '100,000 entries'],
    ['a run of line ends', ['replay'], `${WON}${'\r\n'.repeat(8e6)}?`, 'line 8000010'],
  ])('the command refuses %s', (_, args, contents, words) => {
    const file = join(scratchFolder(), 'file')
    writeFileSync(file, contents)
    const { status, stderr } = turnstone([...args, file], { nodeFlags })
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(words) })
  })
})

describe('a seed', () => {
  it.each(['play escape', 'odds --turns 1 --level escape/easy', 'run - --level escape/classic'])(
    'past its limit is refused by `turnstone %s`',
    (command) => {
      expect(turnstone([...command.split(' '), '--seed', 'a'.repeat(201)])).toMatchObject({
        status: 2,
        stderr: 'turnstone: --seed: A seed may have 200 characters at most.\n',
      })
    },
  )

  it('past its limit is refused by the host, for a game and for a bot', async () => {
    const host = await cappedHost()
    const seed = '🎲'.repeat(200)
    expect((await host.escape('startRun', { seed })).seed).toBe(seed)
    const tooLong = { seed: `${seed}a` }
    const words = 'A seed may have 200 characters at most.'
    await expect(host.escape('startRun', tooLong)).rejects.toThrow(words)
    const preview = host.escape('previewGame', { level: 'escape/classic', choice: tooLong })
    await expect(preview).rejects.toThrow(words)
  })

  it('of any length still opens in a recorded game', () => {
    const [first, move] = WON.split('\n')
    const seed = 'a'.repeat(100_000)
    const input = `${JSON.stringify({ ...JSON.parse(first), seed })}\n${move}`
    const { stdout } = turnstone(['replay', '-', '--json'], { input })
    expect(JSON.parse(stdout)).toMatchObject({ seed, turns: 1 })
  })
})
