import { describe, expect, it } from 'vitest'
import { examples, LOOKING_BOT } from '../../tests/support/bots'
import { applyFix, playGame, playGames } from '../../tests/support/judge'
import { range } from '../base/lists'
import { courses } from '../games/registry'
import { describeRate, seedOfGame } from '../shared/bots'
import { packTrace, unpackTrace } from '../shared/programs'

const ESCAPE = 'escape/classic'
const LABYRINTH = 'labyrinth/classic'
const [, SPRINTER, LOOKOUT, PATHFINDER] = examples('escape')
const [, , SLAYER, ADVENTURER] = examples('labyrinth')

const titlesOf = ({ results, outcomes }) => results.map((index) => outcomes[index].title)

describe('a batch', () => {
  it.each([
    ['never asks', SPRINTER],
    ['asks easy questions', LOOKOUT],
    ['looks', LOOKING_BOT],
    ['rolls its own dice', 'while (true) Math.random() < 0.5 ? moveRight() : moveDown()'],
  ])('ends each game of a bot that %s as that game ends alone', async (_, code) => {
    const alone = []
    for (const game of range(60)) {
      const batch = await playGames(ESCAPE, code, 1, { seed: seedOfGame('1', game + 1) })
      alone.push(...titlesOf(batch))
    }
    expect(new Set(alone).size).toBeGreaterThan(1)
    expect(titlesOf(await playGames(ESCAPE, code, 60))).toEqual(alone)
  })

  it('gives the problem of the first game that was lost', async () => {
    const batch = await playGames(ESCAPE, LOOKOUT, 60)
    const game = titlesOf(batch).findIndex((title) => title !== 'Won') + 1
    const { problem } = await playGame(ESCAPE, LOOKOUT, { seed: seedOfGame('1', game) })
    expect(game).toBeGreaterThan(1)
    expect(batch.problem).toEqual({ ...problem, kind: 'killed', game })
  })

  it('carries nothing from one game to the next', async () => {
    const code = `if (globalThis.seen || [].seen || Symbol.for('a').seen || look.seen) throw 1
      Math.random()
      globalThis.seen = Array.prototype.seen = Symbol.prototype.seen = look.seen = true
      globalThis.hoard = Array.from({ length: 2e4 }, () => new ArrayBuffer(1000))
      Promise.resolve().then(() => { throw 2 })
      for (;;) moveRight(), moveDown()`
    const { outcomes } = await playGames(ESCAPE, code, 8)
    expect(outcomes.map(({ kind }) => kind).sort()).toEqual(['killed', 'won'])
  })

  it('gives a bot other random numbers in each game, and the same for one seed', async () => {
    const numbers = async (seed) =>
      (await playGame(ESCAPE, 'console.log(Math.random())', { seed })).trace.output
    expect(await numbers('a')).toEqual(await numbers('a'))
    expect(await numbers('a')).not.toEqual(await numbers('b'))
  })

  it('stops at the first game that passes a limit, and keeps the count so far', async () => {
    const code = `if (Math.random() < 0.1) while (true) {}\n${SPRINTER}`
    const { results, stopped, problem, won } = await playGames(ESCAPE, code, 1000)
    expect(stopped).toMatchObject({ kind: 'limit', line: 1, game: results.length })
    expect(problem).toMatchObject({ kind: 'killed', game: 1 })
    expect(won).toBeGreaterThan(0)
  })

  it('plays no further with a program that cannot start', async () => {
    expect(await playGames(ESCAPE, 'moveRight(', 1000)).toMatchObject({
      won: 0,
      results: [0],
      problem: { kind: 'syntax', line: 1 },
    })
  })
})

describe('a bot', () => {
  it.each([
    [ESCAPE, 'moveRight()'],
    [LABYRINTH, 'let seen = look()'],
  ])('has lost %s if it ends first', async (level, code) => {
    expect(await playGame(level, code)).toMatchObject({
      passed: false,
      problem: { kind: 'unfinished' },
    })
  })

  it('may think for longer over a game than in any one turn', async () => {
    const think = 'for (let i = 0; i < 200000; i++) {}'
    const code = `for (const way of ['right', 'down', 'left']) {\n${think}\nmove(way)\n}`
    expect((await playGames(ESCAPE, code, 1)).problem.kind).toBe('unfinished')
  })

  it('is not told that it hardly moves when it passes a game’s total of commands', async () => {
    const code = 'while (true) { for (let i = 0; i < 25; i++) if (!myHealth()) break; moveUp() }'
    expect((await playGame('escape/1', code)).problem.message).toContain('20,000 commands in one')
  })

  it.each([
    ['while (true) moveUp()', 'escape/1', 'after 1,000 turns', 1],
    ['moveUp()\nwhile (myHealth() > 0) {}', ESCAPE, 'keeps asking questions', 2],
    ['moveUp()\nwhile (true) {}', ESCAPE, 'never ends', 2],
  ])('is stopped in %j', async (code, level, words, line) => {
    const { problem, trace } = await playGame(level, code)
    expect(problem).toMatchObject({ kind: 'limit', line, message: expect.stringContaining(words) })
    expect(trace.steps.length).toBeLessThan(500)
  })

  it.each([
    ['move()', 'needs a direction between its round brackets, as text in quotes. Use `"up"`'],
    [
      'isSafe("rihgt")',
      '`"rihgt"` is not a direction. Use `"up"`, `"down"`, `"left"` or `"right"`.',
    ],
    ['move("x".repeat(1e5))', 'too much for a command'],
    ['move(1n)', 'is not a direction'],
    ['const ring = {}; move((ring.next = ring))', 'is not a direction'],
    ['move("x" + "😀".repeat(900))', '😀"` is not'],
  ])('is told what is wrong with %s, at that call', async (call, words) => {
    const { problem } = await playGame(ESCAPE, `move("DOWN")\ntry { ${call} } catch {}\nmoveUp()`)
    expect(problem).toMatchObject({
      kind: 'rule',
      line: 2,
      message: expect.stringContaining(words),
    })
  })
})

it.each([
  'Array(300).fill("right").forEach(move)',
  'Array.prototype.toJSON = () => {}\nwhile (true) move("right")',
])('takes only the direction from %j', async (code) => {
  const moves = async (code) =>
    (await playGame(ESCAPE, code)).trace.steps.flatMap(({ events }) => events)
  expect(await moves(code)).toEqual(await moves('while (true) move("right")'))
})

describe('a direction without its quotes', () => {
  it('is offered them', async () => {
    const code = 'if (canGo(north)) go(north)'
    const { problem } = await playGame(LABYRINTH, code)
    expect(applyFix(code, problem.fix)).toBe('if (canGo("north")) go("north")')
  })

  it('is told from a misspelt variable', async () => {
    const code = 'let heading = "up"\nmove(headnig)'
    const { problem } = await playGame(ESCAPE, code)
    expect(applyFix(code, problem.fix)).toContain('move(heading)')
  })
})

describe('a bot’s trace', () => {
  it('has every turn, some statements of the last, and each view once', async () => {
    const { trace } = await playGame(LABYRINTH, SLAYER)
    const turns = trace.steps.filter(({ events }) => events.length > 0)
    expect(turns.at(-1).events.at(-1).type).toBe('won')
    expect(trace.steps.at(-2).variables.length).toBeGreaterThan(0)

    const packed = packTrace(trace)
    expect(packed.views).toHaveLength(turns.length + 1)
    expect(JSON.stringify(packed).length).toBeLessThan(1.5e6)
    expect(unpackTrace(packed)).toEqual(trace)
  })

  it('stays short for a bot that asks much in each of many turns', async () => {
    const code =
      'for (let t = 0; t < 200; t++) { for (let i = 0; i < 30; i++) myHealth(); moveUp() }'
    const { trace } = await playGame('escape/1', code)
    expect(trace.steps.filter(({ call }) => call?.name === 'moveUp')).toHaveLength(200)
    expect(trace.steps.length).toBeLessThan(2500)
  })
})

describe('the examples', () => {
  it.each([
    ['escape', 60],
    ['labyrinth', 12],
  ])('of %s rank from naive to strong, and lose only by dying', async (game, games) => {
    const wins = []
    // The Planner is for rooms without dice, and is ranked on those in its game's own tests.
    // The Adventurer is for Adventure, and has a test below.
    for (const code of examples(game).filter((each) => !/^\/\/ (Planner|Adventurer)/.test(each))) {
      const { won, outcomes, notes } = await playGames(`${game}/classic`, code, games)
      expect(outcomes.filter(({ kind }) => kind !== 'won' && kind !== 'killed')).toEqual([])
      expect(notes).toEqual([])
      expect(won).toBeGreaterThan(wins.at(-1) ?? -1)
      wins.push(won)
    }
    expect(wins.at(-1)).toBe(games)
  })

  it.each(['warrior', 'mage', 'rogue'])('slay the dragon as a %s', async (heroClass) => {
    const choice = { seed: 'ember', class: heroClass }
    const { view } = (await playGame(LABYRINTH, SLAYER, choice)).trace.steps.at(-1)
    expect(view).toMatchObject({ outcome: 'won', hero: { class: heroClass } })
    expect((await playGames(LABYRINTH, SLAYER, 5, choice)).won).toBe(5)
  })

  it('win Adventure as a Mage, and lose it only by dying', async () => {
    const choice = { seed: '1', class: 'mage' }
    const { won, outcomes, notes } = await playGames('labyrinth/adventure', ADVENTURER, 3, choice)
    expect([
      ...outcomes.filter(({ kind }) => kind !== 'won' && kind !== 'killed'),
      ...notes,
    ]).toEqual([])
    expect(won).toBeGreaterThan(0)
  })

  it('find the way round walls', async () => {
    expect((await playGame('escape/1', PATHFINDER)).passed).toBe(true)
  })

  it.each(courses.filter(({ bots }) => bots).map(({ levels }) => levels[0]))(
    'include the lesson of $id, which plays to the end',
    async ({ id, lesson }) => {
      const { outcomes } = await playGames(id, lesson.example, 3)
      for (const { kind } of outcomes) expect(kind).toMatch(/^(won|killed)$/)
    },
  )
})

it('never rounds a rate to all or nothing', () => {
  expect([0, 0.0001, 0.718, 0.999, 0.9999, 1].map(describeRate)).toEqual([
    '0%',
    '<0.1%',
    '71.8%',
    '99.9%',
    '>99.9%',
    '100%',
  ])
})
