import { describe, expect, it } from 'vitest'
import { examples } from '../../../tests/support/bots'
import { judgeIn } from '../../../tests/support/judge'
import { STRIKER_LEVELS, STRIKER_NUMBERS } from '../../../tests/support/levels'
import { shortcut, solution } from '../../../tests/support/striker'
import { library } from '../../host/library'
import { teachingIn } from '../../shared/languages'
import { codeInPython } from '../../shared/python-spelling'

const { check, playGame, playGames } = judgeIn('python')
const javascript = judgeIn('javascript')

const SCORE = solution(1, 'py')
const printed = async (code) => {
  const { trace, problem } = await check(1, `${code}\n${SCORE}`)
  return problem?.message ?? trace.output.join('\n')
}

describe.each(STRIKER_LEVELS.map((level, index) => [STRIKER_NUMBERS[index], level]))(
  'level %s',
  (number, level) => {
    it('gives three stars to its solution, which is as long as par', async () => {
      expect(await check(number, solution(number, 'py'), 'none')).toMatchObject({
        stars: { wins: true, idea: true, par: true },
        statements: level.par,
        notes: [],
      })
    })

    it('gives its shortcut what it gets in JavaScript', async () => {
      const { stars, results, problem } = await javascript.check(number, shortcut(number), 'none')
      expect(await check(number, codeInPython(shortcut(number)), 'none')).toMatchObject({
        stars,
        results,
        problem: problem && { kind: problem.kind },
      })
    })

    it('is taught with no JavaScript, and an example that runs', async () => {
      const { task, lesson, hints, idea } = teachingIn('python', level)
      const words = [task, lesson.text, lesson.example, ...hints, idea.text].join('\n')
      expect(words).not.toMatch(
        /[{};]|&&|\|\||\+\+|`!|\b[a-z]+[A-Z]|\barray|`(let|function|push)|for…of|curly/,
      )
      const { problem } = await check(number, lesson.example, 'none')
      expect(['syntax', 'runtime']).not.toContain(problem?.kind)
    })
  },
)

describe('the stars', () => {
  it.each([
    [
      'a function that is never called',
      10,
      `def dodge():\n    move_up()\n${codeInPython(shortcut(10))}`,
    ],
    ['a loop that does nothing', 6, `for i in range(9):\n    x = i\n${codeInPython(shortcut(6))}`],
    [
      'a loop that goes round once',
      6,
      codeInPython(shortcut(6)).replace('move_right()', 'for i in range(1): move_right()'),
    ],
    [
      'a list that is not used',
      21,
      `team = [4, 7]\nfor each in team:\n    print(each)\n${codeInPython(shortcut(21))}`,
    ],
    [
      'an `elif` that cannot run',
      4,
      `if False:\n    if 1: pass\n    elif 2: pass\n${codeInPython(shortcut(4))}`,
    ],
  ])('give none for the idea to %s', async (_, level, code) => {
    expect((await check(level, code, 'none')).stars).toMatchObject({ wins: true, idea: false })
  })

  it.each([
    [17, 'rows += 1', 'rows = rows + 1'],
    [
      21,
      'for shirt in move:\n    pass_to(shirt)',
      'for i in range(len(move)):\n    pass_to(move[i])',
    ],
    [12, 'run(3)', 'run(cells=3)'],
    [
      20,
      '    cells = 0',
      '    """How far we can run."""\n    global cells\n    cells = 0\n    print(cells)',
    ],
    [24, 'shirt >= low and shirt <= high', 'low <= shirt <= high'],
  ])('are the same on level %i with another way to write %j', async (level, usual, other) => {
    const code = solution(level, 'py')
    expect(code).toContain(usual)
    expect((await check(level, code.replaceAll(usual, other), 'none')).stars).toEqual({
      wins: true,
      idea: true,
      par: true,
    })
  })

  it('count each command of a line that has several', async () => {
    expect((await check(1, SCORE.trim().replaceAll('\n', ', '))).statements).toBe(6)
  })

  it('go to no comprehension where loops are ruled out', async () => {
    const { problem } = await check(2, '[move_right() for _ in range(3)]')
    expect(problem).toMatchObject({ kind: 'rule', line: 1 })
  })
})

describe('a trace', () => {
  it('has each line, answer, variable and printed line', async () => {
    const code =
      'é = "🙂"; seen = [1, {"a": None}]\ndef ask(n):\n    print("n", n, end="!")\n    return look_left()\nif not ask(2):\n    shoot_left()\nshoot_right()'
    const { trace } = await check(4, code, 1)
    const told = trace.steps.map(({ place, variables, call }) => [
      place && code.slice(place.from, place.to),
      variables.map((pair) => pair.join('=')).join(' '),
      call?.answer,
    ])
    const globals = `é='🙂' seen=[1, {'a': None}]`
    expect(told).toEqual([
      [null, '', undefined],
      ['é = "🙂"', '', undefined],
      ['seen = [1, {"a": None}]', `é='🙂'`, undefined],
      ['if not ask(2):', globals, undefined],
      ['print("n", n, end="!")', `n=2 ${globals}`, undefined],
      ['look_left()', `n=2 ${globals}`, 'false'],
      ['shoot_left()', globals, undefined],
    ])
    expect(trace.output).toEqual(['n 2!'])
  })

  it('shows a value without running any of the program', async () => {
    const code =
      'class Loud(list):\n    def __repr__(self): move_up()\n    def __iter__(self): move_up()\nclass Cell:\n    pass\ncell = Cell()\ncell.row = Loud(range(10**6))\n'
    const { passed, trace } = await check(1, code + SCORE)
    expect(passed).toBe(true)
    expect(trace.steps.at(-1).variables).toEqual([
      ['cell', 'Cell(row=[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, …])'],
    ])
  })
})

it.each([
  [
    'def f():\n    "Doc."\n    for i in range(3):\n        yield i\nprint(f.__doc__, *f())',
    'Doc. 0 1 2',
  ],
  ['for i in []: pass\nelse: print("a")\nwhile 1:\n    break\nelse: print("b")', 'a'],
  [
    'try: 1 / 0\nexcept KeyError: print("a")\nexcept Exception as e: print(type(e).__name__)\nfinally: print("b")',
    'ZeroDivisionError\nb',
  ],
  [
    'class A:\n    n = 0\n    for i in (1, 2): n += i\n    def __enter__(s): return s.n\n    def __exit__(s, *e): return True\nwith A() as n: print(n); [][0]',
    '3',
  ],
  ['match [1, 2]:\n    case [a, *rest] if a: print(rest)', '[2]'],
  [
    'from __future__ import annotations\ndef f(a: Later): pass\nprint([n for n in dir() if "_" not in n])',
    "['annotations', 'f']",
  ],
  ['def wait(n): return n * 2\nprint(wait(*[2]), wait(n=3))', '4 6'],
])('means by %j what any Python does, though its steps are counted', async (code, output) => {
  expect(await printed(code)).toBe(output)
})

describe('the library', () => {
  it.each([
    ['import math\nprint(math.isqrt(17), round(math.pi, 2))', '4 3.14'],
    [
      'from collections import Counter, deque, namedtuple\nprint(Counter("aab").most_common(1), deque([1], 2), namedtuple("P", "x")(1))',
      "[('a', 2)] deque([1], maxlen=2) P(x=1)",
    ],
    ['import heapq, itertools\nprint(heapq.nsmallest(2, itertools.chain([3, 1], [2])))', '[1, 2]'],
    [
      'from functools import cache\n@cache\ndef fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(80))',
      '23416728348467685',
    ],
    [
      'from dataclasses import dataclass\nimport copy, enum\n@dataclass(order=True)\nclass P:\n    x: int\nprint(copy.deepcopy(P(1)), enum.Enum("E", "A").A)',
      'P(x=1) E.A',
    ],
    [
      'import json, re, string, time\ntime.sleep(9)\nprint(json.dumps([None]), re.sub(r"(a)", r"\\1!", string.ascii_lowercase[:2]), time.time())',
      '[null] a!b 0.0',
    ],
    [
      'if __name__ == "__main__":\n    print(f"{2**70:,}", "é".upper().encode())',
      "1,180,591,620,717,411,303,424 b'\\xc3\\x89'",
    ],
  ])('runs %j', async (code, output) => {
    expect(await printed(code)).toBe(output)
  })

  it('gives the same chances, and the same order to a set, in every run', async () => {
    const code =
      'import random\nprint(random.random(), list({"a", "b", "c", "d"}), id([]))\nrandom.seed()\nprint(random.random())'
    const first = await printed(code)
    expect(first).toMatch(/^0\.\d+ \[/)
    await printed('junk = [[n] for n in range(99999)]')
    expect(await printed(code)).toBe(first)
  })

  it('lets `exit()` end a program as its last line would', async () => {
    expect((await check(1, `exit()\n${SCORE}`)).problem.kind).toBe('no-shot')
  })
})

it('carries nothing from one kick-off or program to the next', async () => {
  const code = `import math, random\nfor thing in (math, random, print.__self__):\n    assert not hasattr(thing, "seen")\n    thing.seen = True\n${solution(4, 'py')}`
  for (const run of [1, 2]) expect((await check(4, code)).won, `run ${run}`).toBe(3)
})

describe('a limit', () => {
  const guarded = (line) => `try:\n    ${line}\nexcept:\n    pass\n${SCORE}`

  it.each([
    ['while True: move_up(); move_down()', '5,000 commands'],
    ['while True: print("goal" * 999)', 'printed over'],
    ['all = [[0] * 10**6 for n in range(99)]', '64 MB'],
    ['all = "a" * 2 * 10**9', '64 MB'],
    ['(lambda again: again(again))(lambda again: again(again))', 'keeps calling itself'],
    ['10 ** 10 ** 8', 'ran out of time'],
  ])('is not caught by `except:` round %s', async (line, words) => {
    expect((await check(1, guarded(line), 'none')).problem).toMatchObject({
      kind: 'limit',
      message: expect.stringContaining(words),
    })
  })

  it('names a loop that never ends, even one that catches', async () => {
    const { problem } = await check(
      1,
      'move_up()\nwhile True:\n    try:\n        x = 1\n    finally:\n        continue',
    )
    expect(problem).toMatchObject({
      kind: 'limit',
      line: 2,
      message: expect.stringContaining('Nothing in this loop'),
    })
  })

  it('is like a tackle, after which no `except` or `finally` runs', async () => {
    const { problem, trace } = await check(
      2,
      'try:\n    move_right()\n    move_right(); move_right(); move_right()\nexcept:\n    print("caught")\nfinally:\n    print("at last")',
    )
    expect([problem.kind, trace.output]).toEqual(['tackled', []])
  })

  it.each([
    ['a million sums', 'total = 0\nfor i in range(10**6):\n    total += i'],
    ['a search that is 2,000 calls deep', 'def down(n): return n and down(n - 1)\ndown(2000)'],
    [
      'loops that are 10 deep',
      Array.from({ length: 10 }, (_, depth) => `${' '.repeat(depth)}for i in [1]:`).join('\n') +
        ' pass',
    ],
    ['100 KB of statements', 'x = 1\n'.repeat(17_000)],
    ['100 KB of the shortest statements', '1\n'.repeat(51_000)],
  ])('leaves room for %s', async (_, code) => {
    expect((await check(1, `${code}\n${SCORE}`, 'none')).problem).toBeNull()
  })

  it.each([
    ['brackets', `x = ${'['.repeat(5000)}${']'.repeat(5000)}`],
    ['a sum', `x = 1${' + 1'.repeat(20_000)}`],
    ['signs', `x = ${'-'.repeat(90_000)}1`],
    ['a short sum', `x = 1${' + 1'.repeat(201)}`],
    ['`elif`', `if 0: pass\n${'elif 0: pass\n'.repeat(5000)}`],
  ])('on depth refuses %s', async (_, code) => {
    expect((await check(1, code)).problem).toMatchObject({
      kind: 'limit',
      message: expect.stringContaining('200 deep'),
    })
  })
})

describe('a bot', () => {
  it.each([
    ['escape', [1, 2, 3], 30],
    ['labyrinth', [2], 5],
  ])('of %s plays the games that it plays in JavaScript', async (game, twins, games) => {
    for (const twin of twins) {
      const ours = await playGames(`${game}/classic`, examples(game, '.py')[twin], games)
      const { results, outcomes } = await javascript.playGames(
        `${game}/classic`,
        examples(game)[twin],
        games,
      )
      expect(ours).toMatchObject({ results, outcomes, notes: [] })
    }
  })

  it('plays Adventure as it does in JavaScript', async () => {
    const games = (judge, extension) =>
      judge('labyrinth/adventure', examples('labyrinth', extension)[3], 1, {
        seed: '1',
        class: 'mage',
      })
    const { results, outcomes } = await games(javascript.playGames, '.js')
    expect(await games(playGames, '.py')).toMatchObject({ results, outcomes, notes: [] })
  })

  it.each(['escape', 'labyrinth'])(
    'of %s has examples and a lesson that lose only by dying',
    async (game) => {
      const { level } = library.findCodeLevel(`${game}/classic`)
      expect(examples(game, '.py')).toHaveLength(examples(game).length)
      for (const code of [teachingIn('python', level).lesson.example, ...examples(game, '.py')]) {
        const { outcomes, notes } = await playGames(level.id, code, 4)
        expect([
          ...outcomes.filter(({ kind }) => kind !== 'won' && kind !== 'killed'),
          ...notes,
        ]).toEqual([])
      }
    },
  )

  it('has random numbers that follow the seed', async () => {
    const roll = async (seed) =>
      (await playGame('escape/classic', 'import random\nprint(random.random())', { seed })).trace
        .output
    expect(await roll('a')).toEqual(await roll('a'))
    expect(await roll('a')).not.toEqual(await roll('b'))
  })
})
