import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { judgeIn } from '../../../../tests/support/judge'
import { STRIKER_LEVELS, STRIKER_NUMBERS } from '../../../../tests/support/levels'
import { solution } from '../../../../tests/support/striker'
import { library } from '../../../host/library'
import { teachingIn } from '../../../shared/languages'
import { isCall } from '../../ui/blocks/kinds'
import { blockAt, blocksOf, nameOf, within } from '../../ui/blocks/program'
import { readBlocks } from '../../ui/blocks/read'
import { toolboxFor } from './toolbox'
import { writeJavaScript } from './write-javascript'
import { writePython } from './write-python'

const [blocks, python, javascript] = ['blocks', 'python', 'javascript'].map(judgeIn)
const THREE_STARS = { problem: null, stars: { wins: true, idea: true, par: true } }
const NOTHING = { main: [], functions: [], strays: [] }

function read(code) {
  const { value, error } = readBlocks(code)
  expect(error).toBeUndefined()
  return value.program
}

const labelOf = (block) => (isCall(block) ? `${block.kind} ${nameOf(block)}` : block.kind)

function offered(id, program) {
  const { course, level } = library.findCodeLevel(id)
  const commands = course.commands.filter(({ name }) => level.commands.includes(name))
  const shelves = toolboxFor({ ...level, commands }, program)
  return within(shelves.flatMap((shelf) => shelf.blocks)).map(labelOf)
}

function expectOnOffer(id, program) {
  const toolbox = offered(id, program)
  const used = blocksOf(program).map(labelOf)
  expect(used.filter((label) => !toolbox.includes(label))).toEqual([])
}

describe.each(STRIKER_LEVELS.map((level, index) => [level.id, level, STRIKER_NUMBERS[index]]))(
  '%s in blocks',
  (id, level, number) => {
    it('earns three stars from its own toolbox, and so does the Python beside it', async () => {
      const program = read(solution(number))
      expectOnOffer(id, program)
      const [asJavaScript, asPython] = [writeJavaScript(program), writePython(program)]
      expect(await blocks.check(number, asJavaScript.text, 'none')).toMatchObject(THREE_STARS)
      expect(await python.check(number, asPython.text, 'none')).toMatchObject(THREE_STARS)
    }, 120_000)

    it('is taught with a picture of blocks, and with no word of punctuation', () => {
      const { task, lesson, hints, idea } = teachingIn('blocks', level)
      for (const code of [lesson.example, level.starter, level.predict]) read(code ?? '')
      const words = [task, lesson.text, ...hints, idea.text].join('\n')
      expect(words).not.toMatch(/[{}[\]]|\(\)|&&|\|\||\+\+|bracket|\barray|`!|`i\b/)
    })
  },
)

describe('a toolbox', () => {
  it('has only what its level teaches', () => {
    const moves = ['Right', 'Left', 'Up', 'Down'].map((way) => `call move${way}`)
    expect(offered('striker/1', NOTHING)).toEqual([...moves, 'call shootBall'])
    expect(new Set(offered('striker/3', NOTHING))).toEqual(
      new Set([...moves, 'call shootBall', 'while', 'not', 'answer inFront']),
    )
  })
})

describe('Escape’s bots in blocks', () => {
  it.each(['1-wanderer', '2-sprinter', '3-lookout'])('%s plays as its text does', async (name) => {
    const code = readFileSync(`examples/escape/${name}.js`, 'utf8')
    const program = read(code)
    expectOnOffer('escape/classic', program)
    const played = await blocks.playGames('escape/classic', writeJavaScript(program).text, 30)
    const { won, results } = await javascript.playGames('escape/classic', code, 30)
    expect([played.won, played.results]).toEqual([won, results])
    expect(results).toHaveLength(30)
  })
})

describe('a message', () => {
  it.each([
    ['while (__) {\n  moveRight();\n}\n', 'while', 'has an empty space'],
    ['moveRight();\nif (__if) {} else {\n}\n', 'else', 'straight under an `if`'],
    ['while (true) {\n  moveRight();\n}\n', 'call', /defender|tackle/i],
  ])('about %j points at its %s block', async (code, kind, message) => {
    const program = read(code)
    const { text, spans } = writeJavaScript(program)
    const { problem } = await blocks.check(3, text)
    expect(problem.message).toMatch(message)
    expect(blocksOf(program).find(({ id }) => id === blockAt(spans, problem)).kind).toBe(kind)
  })
})
