import { describe, expect, it } from 'vitest'
import {
  STRIKER_NUMBERS as NUMBERS,
  strikerLevel,
  WRITING_NUMBERS,
} from '../../../tests/support/levels'
import { check } from '../../../tests/support/judge'
import { shortcut, solution } from '../../../tests/support/striker'
import { parseProgram } from './analysis/parse'
import { Tree } from './analysis/tree'

/** The palette entries that a node needs. Syntax that the course never teaches needs itself. */
function needs(node, tree) {
  const parent = tree.parentOf(node)
  const inHead = parent?.type.startsWith('For') && parent.body !== node
  switch (node.type) {
    case 'Program':
    case 'BlockStatement':
    case 'ExpressionStatement':
    case 'VariableDeclarator':
    case 'CallExpression':
      return []
    case 'Identifier':
      return tree.isFree(node) && node.name !== 'console' ? [node.name] : []
    case 'Literal':
      return typeof node.value === 'number' ? ['for'] : [node.raw]
    case 'UnaryExpression':
    case 'LogicalExpression':
      return [node.operator]
    case 'BinaryExpression':
      return [
        inHead || node.operator === '+'
          ? 'for'
          : /^[<>]=?$/.test(node.operator)
            ? 'let'
            : node.operator,
      ]
    case 'AssignmentExpression':
      return [node.operator === '=' ? 'let' : node.operator]
    case 'UpdateExpression':
      return [inHead ? 'for' : node.operator]
    case 'VariableDeclaration':
      return inHead && node.kind === 'let' ? [] : [node.kind]
    case 'IfStatement':
      if (!node.alternate) return ['if']
      return ['if', node.alternate.type === 'IfStatement' ? 'else if' : 'else']
    case 'FunctionDeclaration':
      return node.params.length > 0 ? ['function', 'parameter'] : ['function']
    case 'MemberExpression':
      return tree.textOf(node) === 'console.log' ? [] : [tree.textOf(node.property)]
    default:
      return [
        {
          WhileStatement: 'while',
          ForStatement: 'for',
          ForOfStatement: 'for of',
          ReturnStatement: 'return',
          ArrayExpression: 'array',
        }[node.type] ?? node.type,
      ]
  }
}

/** A level teaches what it puts on its palette. */
const taughtBy = (level) =>
  new Set(
    NUMBERS.slice(0, NUMBERS.indexOf(level) + 1)
      .map(strikerLevel)
      .flatMap(({ palette }) => palette.flatMap((entry) => entry.split(/(?<=!)/))),
  )

function untaught(code, level) {
  const tree = new Tree(parseProgram(code).value, code)
  const taught = taughtBy(level)
  const needed = new Set(tree.nodes.flatMap((node) => needs(node, tree)))
  return [...needed].filter((entry) => !taught.has(entry))
}

/** The stars that each level's shortcut misses. One that does not always score misses all three. */
const MISSES = {
  'wins idea par': [
    1,
    2,
    3,
    5,
    9,
    14,
    15,
    16,
    17,
    18,
    22,
    23,
    '4a',
    '4b',
    '4c',
    25,
    26,
    27,
    28,
    29,
  ],
  'idea par': [6, 7, 8, 10, 11, 12, 13, 19, 20, 21, 24],
  idea: [4],
}

describe.each(NUMBERS)('level %s', (number) => {
  const level = strikerLevel(number)

  it('gives three stars to its solution, which sets par', async () => {
    expect(await check(number, solution(number))).toMatchObject({
      stars: { wins: true, idea: true, par: true },
      statements: level.par,
      notes: [],
    })
  })

  it('uses only what has been taught, in its solution and its example', () => {
    expect(untaught(solution(number), number)).toEqual([])
    for (const code of [level.lesson.example, level.starter, level.predict]) {
      expect(untaught(code ?? '', number)).toEqual([])
    }
  })
})

it.each(WRITING_NUMBERS)('withholds stars from the shortcut of level %s', async (number) => {
  const { stars, problem } = await check(number, shortcut(number))
  const missed = Object.keys(stars).filter((star) => !stars[star])
  expect(MISSES[missed.join(' ')]).toContain(number)
  expect(['syntax', 'runtime', 'limit']).not.toContain(problem?.kind)
})

describe.each(WRITING_NUMBERS.filter((number) => number > 5))('level %s', (number) => {
  const { id, hints, setups, commands, lesson } = strikerLevel(number)

  it('has three hints, several kick-offs, and no command that is still to come', () => {
    expect(id).toBe(`striker/${number}`)
    expect(hints).toHaveLength(3)
    expect(new Set(setups.map((setup) => JSON.stringify(setup))).size).toBeGreaterThanOrEqual(3)
    expect(commands.filter((name) => !taughtBy(number).has(name))).toEqual([])
  })

  it('has an example that is not the solution', async () => {
    expect((await check(number, `${lesson.example}\nshootBall()`)).passed).toBe(false)
  })
})

it('notices what has not been taught', () => {
  expect(untaught(solution(6), 5)).toEqual(['for', 'keeperAhead'])
  expect(untaught(solution(12), 11)).toEqual(['parameter'])
  expect(untaught(solution(17), 16)).toEqual(['let', '++'])
  expect(untaught('do wait(); while (inFront())', 24)).toEqual(['DoWhileStatement'])
})

it('brings in the ideas in order, asks for each twice, and for all in the final', () => {
  const ideas = ['for', 'nested loop', 'function', 'parameter', '&&', '||', '++', 'return', 'array']
  const upToFinal = WRITING_NUMBERS.filter((number) => number <= 24)
  const asking = (idea) =>
    upToFinal.filter((number) => strikerLevel(number).idea.uses.includes(idea))
  expect(ideas.map(asking)).toEqual([
    [6, 7, 24],
    [8, 9, 24],
    [10, 11, 24],
    [12, 13, 24],
    [14, 16, 24],
    [15, 16, 24],
    [17, 18, 24],
    [19, 20, 24],
    [21, 22, 23, 24],
  ])
})

it.each([15, 24])(
  'cannot be won on level %i by waiting for one and then the other',
  async (level) => {
    for (const [first, second] of [
      ['inFront', 'keeperAhead'],
      ['keeperAhead', 'inFront'],
    ]) {
      const waits = `while (${first}()) wait()\nwhile (${second}())`
      const code = solution(level).replace('while (inFront() || keeperAhead())', waits)
      expect((await check(level, code)).problem.kind).toMatch(/blocked|saved/)
    }
  },
)

it('gives no second star for a function that is never called', async () => {
  const { stars } = await check(10, `function dodge() { moveUp() }\n${shortcut(10)}`)
  expect(stars).toMatchObject({ wins: true, idea: false })
})

it.each([
  [6, 'moveUp()', 'tripped', 'into a cone'],
  [
    6,
    'for (let i = 0; i < 10; i++) moveRight()\nshootBall()',
    'saved',
    'Wait until they have moved',
  ],
  [14, 'while (true) moveRight()', 'tackled', 'into the goalkeeper'],
  [18, 'for (let i = 0; i < 8; i++) moveRight()\nshootBall()', 'saved', 'stays in this row'],
  [10, 'shootBall()', 'blocked', 'hit a cone'],
  [24, 'moveDown()\nmoveDown()\nmoveDown()\nshootBall()', 'blocked', 'your own team-mate'],
  [19, 'passTo(2)\nwhile (true) moveUp()', 'bumped', 'your own team-mate'],
  [19, 'passTo(4)', 'intercepted', 'Number 4 was marked'],
  [19, 'passTo(6)', 'underhit', '7 columns away'],
  [19, 'passTo()', 'rule', 'needs a shirt number between'],
  [19, 'passTo(4, 2)', 'rule', 'just one'],
  [19, 'passTo("2")', 'rule', 'no quotes'],
  [19, 'passTo([2])', 'rule', 'a whole array'],
  [19, 'passTo(isMarked(4))', 'rule', 'the answer to a question'],
  [19, 'passTo({})', 'rule', 'something else'],
  [19, 'function free() {}\npassTo(free())', 'rule', 'missed its `return`'],
  [19, 'if (isMarked(5)) wait()', 'rule', 'Your team-mates wear 2, 4, 6, 7, 8, 9.'],
  [19, 'passTo(2)\npassTo(2)', 'rule', 'has the ball already'],
  [5, 'passTo(2)', 'rule', 'belongs to other levels'],
  [6, 'for (let i = 0; i < ; i++) {}', 'syntax', 'how many times'],
  [10, 'function () {}', 'syntax', 'needs a name'],
  [14, 'while (isAbove() && ) {}', 'syntax', 'on each side'],
  [17, 'let  = 0;', 'no-shot', 'needs a name'],
  [21, 'for (let item of ) {}', 'syntax', 'needs an array'],
  [12, 'function run(n) { while (n--) moveRight() }\nrun()', 'no-shot', 'needs a value for `n`'],
])('on level %i explains %j', async (level, code, kind, words) => {
  const { problem } = await check(level, code)
  expect(problem).toMatchObject({ kind, message: expect.stringContaining(words) })
})

it('lets a program continue the outer of two stacked labels', async () => {
  const code = 'a: b: for (let i = 0; i < 5; i++) { moveRight(); continue a }\nshootBall()'
  expect(await check(1, code)).toMatchObject({ problem: null, passed: true })
})
