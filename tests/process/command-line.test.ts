import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { version } from '../../package.json'
import { BIN, turnstone } from '../support/command'
import { ENCODINGS } from '../support/encodings'
import { fixture } from '../support/folders'
import { scratchFolder } from '../support/scratch'

const PROMPT = 'w: up, x: down, d: right, a: left, s: no change, q: quit: '
const WALK = 'd\nd\nd\nd\nx\nx\nx\nx\n'
const lab = (name) => readFileSync(fixture('lab', name), 'utf8')
const play = (args, input = '', options = {}) =>
  turnstone(['play', 'escape', ...args], { input, ...options })
const playLab = (name, input) => play(['--level', fixture('lab', `${name}.json`)], input)

describe('play escape', () => {
  it.each(['lab-1', 'lab-2'])('prints %s byte for byte', (name) => {
    expect(playLab(name, lab(`${name}.keys`))).toEqual({
      status: 0,
      stdout: lab(`${name}.out`),
      stderr: '',
    })
  })

  it.each(Object.entries(ENCODINGS))('takes capital keys piped as %s', (_, encode) => {
    expect(playLab('lab-1', encode(lab('lab-1.keys').toUpperCase())).stdout).toBe(lab('lab-1.out'))
  })

  it('asks again after a wrong key, which costs no turn', () => {
    const again = `${PROMPT}\nThat is not a key. Type one of w, x, d, a, s and q.\n`
    const { stdout } = playLab('lab-1', `z\n\ndd\n${lab('lab-1.keys')}`)
    expect(stdout).toBe(lab('lab-1.out').replace(PROMPT, again.repeat(3) + PROMPT))
  })

  it.each(['q\nd\n', ''])('quits on the input %j', (input) => {
    expect(play([], input).stdout.endsWith(`**********\n${PROMPT}\nPlayer quits.\n`)).toBe(true)
  })

  it('exits when the game ends, though its input is still open', async () => {
    const child = spawn(process.execPath, [BIN, 'play', 'escape', '--seed', 'moss'], {
      stdio: ['pipe', 'ignore', 'inherit'],
    })
    child.stdin.write(WALK)
    expect(await once(child, 'exit')).toEqual([0, null])
  })

  it('has a flag for every setting', () => {
    const file = join(scratchFolder(), 'run')
    const flags =
      '--size 3x4 --health 4 --bug-damage 1 --monster-damage 3 --turn-chance 25% --exit 0,3 --player-start 2,0 --monster-start 1,1 --bug-start 2,3'
    play([...flags.split(' '), '--record', file])
    expect(JSON.parse(readFileSync(file, 'utf8').split('\n')[0]).setup).toMatchObject({
      ...{ rows: 3, columns: 4, health: 4, exit: [0, 3], player: [2, 0] },
      enemies: [
        { kind: 'monster', at: [1, 1], damage: 3, turnChance: 0.5 },
        { kind: 'bug', at: [2, 3], damage: 1, turnChance: 0.25 },
      ],
    })
  })

  it('never touches the data folder', () => {
    const data = join(scratchFolder(), 'data')
    expect(play([], WALK, { env: { ...process.env, TURNSTONE_DATA_DIR: data } }).status).toBe(0)
    expect(existsSync(data)).toBe(false)
  })

  it('will not record over a file that is no recording', () => {
    const file = join(scratchFolder(), 'room.json')
    copyFileSync(fixture('lab', 'lab-1.json'), file)
    expect(play(['--record', file]).stderr).toContain(
      'would overwrite a file that is not a recorded game',
    )
    expect(readFileSync(file, 'utf8')).toBe(lab('lab-1.json'))
  })
})

describe('replay', () => {
  function recorded(seed, keys) {
    const file = join(scratchFolder(), 'my game')
    return { file, played: play(['--seed', seed, '--record', file], keys).stdout }
  }

  it('shows the game that was played', () => {
    const { file, played } = recorded('rain', WALK)
    expect(turnstone(['replay', file]).stdout).toBe(played.replaceAll(PROMPT, ''))
  })

  it.each([
    ['moss', WALK, { turns: 8, outcome: 'won' }],
    ['mist', WALK, { turns: 4, outcome: 'lost' }],
    ['moss', 'd\nq\n', { turns: 1, outcome: 'quit' }],
  ])('gives the result of %s as JSON, from a pipe too', (seed, keys, result) => {
    const input = readFileSync(recorded(seed, keys).file)
    expect(JSON.parse(turnstone(['replay', '-', '--json'], { input }).stdout)).toMatchObject({
      game: 'escape',
      ...result,
    })
  })

  it('keeps a file’s name on one line, and spells out its control characters', () => {
    expect(turnstone(['replay', 'a\nb\x1B[2J']).stderr).toMatch(
      /^turnstone: a\\nb\\u001b\[2J cannot be read: .*\n$/,
    )
  })

  it('names the damaged line', () => {
    const { file } = recorded('moss', WALK)
    writeFileSync(file, readFileSync(file).subarray(0, -4))
    const stderr = `turnstone: ${file}, line 9: This line is cut short or damaged.\n`
    expect(turnstone(['replay', file])).toEqual({ status: 2, stdout: '', stderr })
  })
})

it('lists the levels', () => {
  expect(turnstone(['levels']).stdout).toMatch(/^escape\/classic +The classic room$/m)
  expect(JSON.parse(turnstone(['levels', '--json']).stdout)).toContainEqual({
    id: 'escape/classic',
    game: 'escape',
    title: 'The classic room',
  })
})

it('has --version and --help', () => {
  expect(turnstone(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
  expect(turnstone(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/play.*replay.*levels/s),
  })
  expect(turnstone(['play', 'escape', '--help']).stdout).toContain('--bug-damage')
})

it.each([
  ['dance', "unknown command 'dance'"],
  ['--brwoser', "unknown option '--brwoser'"],
  ['play chess', "unknown command 'chess'"],
  ['play escape 5', 'too many arguments'],
  ['play escape --size 2', '--size 2: Rows must be a whole number from 3 to 40.'],
  ['play escape --size 5x', '--size 5x: Columns must be a whole number from 3 to 40.'],
  ['play escape --health lots', '--health lots: Health must be a whole number from 1 to 100.'],
  ['play escape --exit 0,0', '--exit 0,0: The player cannot start on the exit.'],
  ['play escape --level escape/99', '"escape/99" is neither a level of Escape nor a file.'],
  ['play escape --level x.json --size 6', '--size is a setting of escape/classic'],
  ['play escape --record no/such/folder', 'there is no such file or folder'],
  ['replay', "missing required argument 'FILE'"],
  ['replay .', '. cannot be read: it is a folder.'],
  ['replay \u001b[2Jgone', '\\u001b[2Jgone cannot be read'],
])('refuses %j with status 2 and no stack trace', (line, message) => {
  const { status, stdout, stderr } = turnstone(line.split(' '))
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
  expect(stderr).toContain(message)
  expect(stderr).not.toMatch(/^\s+at /m)
})

it.each([
  [['play', 'escape', '--level'], 1, 'a level file may be 1 MB at most'],
  [['replay'], 32, 'a run file may be 32 MB at most'],
])('names the limit when %j gets too large a file', (args, megabytes, message) => {
  const file = join(scratchFolder(), 'large')
  writeFileSync(file, Buffer.alloc(megabytes * 1024 * 1024 + 1, ' '))
  expect(turnstone([...args, file]).stderr).toContain(message)
})
