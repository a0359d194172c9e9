import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { startShell, turnstone } from '../support/command'
import { crowdedFile } from '../support/escape'
import { ROOT } from '../support/folders'
import { scratchFolder } from '../support/scratch'
import { SMALL_HEAP, slowQuestions } from '../support/slow-questions'
import { connect } from '../support/socket-client'

const odds = (flags) => turnstone(['odds', ...flags.split(' ')])

it('plays a room file with its true par, and warns of the one that it claims', () => {
  const file = join(scratchFolder(), 'room.json')
  writeFileSync(
    file,
    JSON.stringify({ format: 1, game: 'escape', map: ['P.E', '...', '...'], par: 1 }),
  )
  const { stdout, stderr } = turnstone(['play', 'escape', '--level', file], { input: 'q\n' })
  expect(stdout).toContain('Par: 2\n')
  expect(stderr).toContain('gives a par of 1, but its par is 2')
})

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

  const withdrawn = expect(ask('advice', run, 'first')).rejects.toThrow('It was stopped.')
  expect((await client.act(run, 'east')).turns).toBe(1)
  await client.call('cancelQuery', { ticket: 'first' })
  await withdrawn
  expect((await client.escape('currentRun')).aided).toBe(false)
  await expect(ask('review', run)).rejects.toThrow('cannot be asked now')

  await client.escape('saveSettings', { values: { rows: 5, columns: 5 } })
  expect((await ask('advice', await client.escape('startRun'))).win).toBeCloseTo(0.99992701, 8)
  expect((await client.escape('currentRun')).aided).toBe(true)
})

const sample = (name) => join(ROOT, 'tests', 'fixtures', 'rooms', name)

function saved(room) {
  const file = join(scratchFolder(), 'room.json')
  writeFileSync(file, JSON.stringify(room))
  return file
}

it.each([
  [['play', 'escape'], 'Player quits.'],
  [['odds', '--turns', '20'], 'a chance of 0.000000000.'],
])('%j says that a room cannot be won', (command, ending) => {
  const { stdout, stderr } = turnstone([...command, '--level', sample('boxed-monster.json')])
  expect(stderr).toBe('turnstone: This room cannot be won: there is no way past the enemies.\n')
  expect(stdout).toContain(ending)
})

it('keeps a title, an idea and a seed to their own line, with no control character', () => {
  const words = { title: 'A\nPlayer wins!!!\r\u2028', idea: '\u001b[2J\tB\u0085' }
  const file = saved({ format: 1, game: 'escape', map: ['P.E', '...', '...'], ...words })
  const { stdout, stderr } = turnstone(['play', 'escape', '--level', file])
  expect(stdout.split('\n')[1]).toBe('A Player wins!!! . \\u001b[2J B\\u0085')
  expect(stderr).toBe('')
  const seeded = turnstone(['odds', '--level', 'escape/easy', '--turns', '1', '--seed', 'a\nb'])
  expect((seeded.stdout + seeded.stderr).split('\n')).not.toContain('b')
})

describe('with a heap of 512 MB, a room that is too large', () => {
  const LIMIT = '2.5 million steps of search'

  it('is refused by the odds, which name their limit', () => {
    const args = ['odds', '--level', sample('fifty-hunters.json'), '--turns', '80']
    expect(turnstone(args, { nodeFlags: SMALL_HEAP })).toEqual({
      status: 2,
      stdout: '',
      stderr: `turnstone: This room is too large for exact odds, which stop at ${LIMIT}.\n`,
    })
  })

  it('has no best rate for bots', () => {
    const bot = join(ROOT, 'examples', 'escape', '2-sprinter.js')
    const args = ['run', bot, '--level', saved(crowdedFile({ torch: 150 })), '--games', '2']
    expect(turnstone(args, { nodeFlags: SMALL_HEAP }).stdout).toContain(LIMIT)
  })

  it('opens with a warning, and has no advice or review', async () => {
    const shell = await startShell(scratchFolder(), { nodeFlags: SMALL_HEAP })
    onTestFinished(shell.stop)
    const answers = {}
    for (const [name, ask] of slowQuestions(await connect(shell.url))) answers[name] = await ask()
    const refusal = expect.stringContaining(LIMIT)
    expect(answers).toEqual({
      vetting: 'escape',
      whyNoPar: refusal,
      advice: refusal,
      review: refusal,
    })
  })
})
