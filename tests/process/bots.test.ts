import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { exampleFiles, examples, LOOKING_BOT } from '../support/bots'
import { BIN, turnstone } from '../support/command'
import { scratchFolder } from '../support/scratch'

const SPRINTER = examples('escape')[1]

function run(input, level, ...flags) {
  const { stdout, ...rest } = turnstone(['run', '-', '--level', level, '--json', ...flags], {
    input,
  })
  return { ...rest, row: stdout && JSON.parse(stdout) }
}

it('plays 1,000 games repeatably, and names a lost game that `play` gives too', () => {
  const batch = (seed) => run(SPRINTER, 'escape/classic', '--seed', seed)
  const { status, row } = batch('moss')
  expect(status).toBe(1)
  expect(row).toMatchObject({ passed: false, attempts: 1000, played: 1000, seed: 'moss' })
  // The walk's true rate is 0.718.
  expect(Math.abs(row.won - 718)).toBeLessThan(45)
  expect(row.outcomes[0]).toEqual({ kind: 'won', title: 'Won', count: row.won })
  expect(batch('moss').row).toEqual(row)
  expect(batch('1').row.won).not.toBe(row.won)

  const { game, seed } = row.problem
  expect(row.problem).toMatchObject({ kind: 'killed', seed: `moss/${game}` })
  const record = join(scratchFolder(), 'run.jsonl')
  const input = 'd\nd\nd\nd\nx\nx\nx\nx\n'
  turnstone(['play', 'escape', '--seed', seed, '--record', record], { input })
  expect(JSON.parse(turnstone(['replay', record, '--json']).stdout).outcome).toBe('lost')
})

it('gives a labyrinth bot the game that `play` gives for its seed and class', () => {
  const flags = ['--seed', 'ember', '--class', 'Rogue']
  const code = `go(look().doors[0].direction)
    const { hero, room, doors } = look()
    throw [hero.maxHealth, hero.health, room.kind, doors.map((door) => door.direction)].join(' ')`
  const { row } = run(code, 'labyrinth/classic', '--games', '1', ...flags)
  const [, most, health, kind, doors] = /"(\d+) (\d+) (\w+) (\S+)"/.exec(row.problem.message)
  expect([row.class, most]).toEqual(['rogue', '100'])

  const gate = turnstone(['play', 'labyrinth', ...flags]).stdout
  const [, first] = /^ {2}(north|east|south|west):/m.exec(gate)
  const { stdout } = turnstone(['play', 'labyrinth', ...flags], { input: `${first}\n` })
  const room = stdout.slice(stdout.lastIndexOf('== Floor'))
  expect(room.toLowerCase()).toContain(kind)
  expect(room).toContain(`health ${health}/100`)
  expect(room.match(/(?<=^ {2})(north|east|south|west)(?=:)/gm).join()).toBe(doors)
})

it('passes a bot only if it wins every game', () => {
  const slayer = examples('labyrinth')[2]
  expect(run(slayer, 'labyrinth/classic', '--games', '5', '--class', 'mage')).toMatchObject({
    status: 0,
    row: { passed: true, attempts: 5, won: 5, problem: null },
  })
})

it('charts the outcomes in a room file, beside the best possible rate', () => {
  const room = join(scratchFolder(), 'room.json')
  const enemies = [{ kind: 'monster', at: [2, 2] }]
  const map = ['P..', '...', '..E']
  writeFileSync(room, JSON.stringify({ format: 1, game: 'escape', title: 'Mine', map, enemies }))
  const [wanderer] = exampleFiles('escape')
  const { stdout } = turnstone(['run', wanderer, '--level', room, '--games', '50'])
  expect(stdout).toMatch(
    /wanderer.js: Won \d+ of 50 games \(\d+%\)\.\n {2}Killed by the monster +\d+ +#+\n/,
  )
  expect(stdout).toMatch(/First lost: game \d+, seed 1\S*\. Line \d+: The monster/)
  expect(stdout).toMatch(/Best possible: \S+%\. The exact odds of best play within 12 turns/)
})

it('keeps the count when a game has to be ended from outside', () => {
  const code = `if (Math.random() < 0.1) /(a+)+$/.test("a".repeat(60) + "b")\n${SPRINTER}`
  const { row } = run(code, 'escape/classic', '--games', '1000')
  expect(row).toMatchObject({
    attempts: 1000,
    problem: { kind: 'killed', game: 1 },
    stopped: {
      kind: 'limit',
      game: row.played,
      message: expect.stringContaining('ran out of time'),
    },
  })
  expect(row.won).toBeGreaterThan(0)
})

it('tells how far a long batch has come', async () => {
  const args = [BIN, 'run', '-', '--level', 'escape/classic', '--games', '1,000,000']
  const child = spawn(process.execPath, args)
  onTestFinished(() => child.kill())
  child.stdin.end(LOOKING_BOT)
  const [chunk] = await once(child.stderr, 'data')
  expect(String(chunk)).toMatch(/^Played [1-9]\d* of 1000000 games…\n$/)
})

it.each([
  ['escape/classic --games 0', '--games 0: The games must be a whole number from 1 to 1,000,000.'],
  ['escape/classic --games 2.5', '--games 2.5: The games must be a whole number'],
  ['escape/3 --class mage', '--class cannot go with --level escape/3, which has no classes.'],
  ['labyrinth/classic --class bard', '--class bard: The classes are warrior, mage, rogue.'],
  ['striker/1 --seed 1', '--seed is for bots, so it cannot go with --level striker/1'],
  [
    'striker/1 --time-limit 2s',
    '--time-limit 2s: The time limit must be a number of seconds from 0.5 to 600.',
  ],
  ['striker/1 --time-limit 601', 'seconds from 0.5 to 600'],
  ['escape/daily', 'neither a level for programs nor a file'],
])('refuses --level %s', (flags, words) => {
  expect(run('', ...flags.split(' '))).toEqual({
    status: 2,
    row: '',
    stderr: expect.stringContaining(words),
  })
})

it('lists no level twice', () => {
  const ids = JSON.parse(turnstone(['levels', '--json']).stdout).map(({ id }) => id)
  expect(ids).toEqual([...new Set(ids)])
})
