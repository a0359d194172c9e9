import { expect, it, onTestFinished } from 'vitest'
import { startShell, turnstone } from '../support/command'
import { scratchFolder } from '../support/scratch'
import { connect } from '../support/socket-client'

const odds = (flags) => turnstone(['odds', ...flags.split(' ')])

it('prints exact odds for the classic room and a level', () => {
  expect(odds('--turns 8').stdout).toBe(
    'Best play wins within 8 turns with a chance of 0.880138275.\n',
  )
  expect(odds('--turns 1').stdout).toContain('within 1 turn with')
  expect(JSON.parse(odds('--level escape/2 --turns 7 --json').stdout).win).toBe(1)
})

it('prints exact odds for 7×7 over 28 turns', () => {
  expect(JSON.parse(odds('--size 7 --turns 28 --json').stdout).win).toBeGreaterThan(0.99)
})

it('names the seed of a generated room', () => {
  const { seed } = JSON.parse(odds('--level escape/easy --turns 9 --json').stdout)
  expect(seed).toMatch(/^[a-z]+-[a-z]+-\d+$/)
})

it.each([
  ['--size 9 --turns 24', 'too large for exact odds, which stop at 12 million states a turn'],
  ['--turns 1.5', '--turns 1.5: The turns must be a whole number'],
  ['--size 5', "required option '--turns <N>'"],
])('refuses odds %s', (flags, message) => {
  expect(odds(flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
})

it('plays turns while advice is worked out, and charges for it only once it is given', async () => {
  const shell = await startShell(scratchFolder())
  onTestFinished(shell.stop)
  const client = await connect(shell.url)
  await client.escape('saveSettings', { values: { rows: 7, columns: 7 } })
  const run = await client.escape('startRun', { seed: 'moss' })
  const ask = (name, { id }, ticket) =>
    client.call('query', {
      game: 'escape',
      name,
      input: null,
      ticket,
      run: { profile: client.session.profile, run: id },
    })

  const withdrawn = expect(ask('advice', run, 'first')).rejects.toThrow('withdrawn')
  expect((await client.act(run, 'east')).turns).toBe(1)
  await client.call('cancelQuery', { ticket: 'first' })
  await withdrawn
  expect((await client.escape('currentRun')).aided).toBe(false)
  await expect(ask('review', run)).rejects.toThrow('cannot be asked now')

  await client.escape('saveSettings', { values: { rows: 5, columns: 5 } })
  expect((await ask('advice', await client.escape('startRun'))).win).toBeCloseTo(0.970032641, 9)
  expect((await client.escape('currentRun')).aided).toBe(true)
})
