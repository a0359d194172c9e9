import { describe, expect, it } from 'vitest'
import { applyFix, judgeIn } from '../../tests/support/judge'
import { STRIKER_LEVELS, STRIKER_NUMBERS, strikerLevel } from '../../tests/support/levels'
import { solution } from '../../tests/support/striker'
import { validate } from '../base/schemas'
import { striker } from '../games/striker'
import { loadLanguage } from '../languages'
import { LANGUAGE_IDS, teachingIn } from '../shared/languages'
import { checkProgram } from './judge'

const having = (key) => STRIKER_NUMBERS.filter((number) => strikerLevel(number)[key])

it('has 48 tasks, with one to predict and one to mend in every chapter', () => {
  const chapters = (numbers) => new Set(numbers.map((number) => strikerLevel(number).chapter))
  expect(STRIKER_LEVELS).toHaveLength(48)
  expect(chapters(having('predict'))).toEqual(chapters(STRIKER_NUMBERS))
  expect(chapters(having('starter'))).toEqual(chapters(STRIKER_NUMBERS))
})

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  const { check } = judgeIn(language)

  it.each(having('predict'))(
    'the program of %s does what is to be predicted, and is no answer',
    async (number) => {
      const { predict: code } = teachingIn(language, strikerLevel(number))
      const level = { ...strikerLevel(number), predict: undefined }
      expect(
        checkProgram(await loadLanguage(language), striker, { level, code }).problem,
      ).toBeNull()
      expect(await check(number, code)).toMatchObject({ passed: false, problem: { kind: 'rule' } })
    },
  )

  it.each(having('starter'))(
    'the program of %s runs, fails, and is not mended by one click',
    async (number) => {
      const { starter } = teachingIn(language, strikerLevel(number))
      const { passed, problem, notes } = await check(number, starter, 'none')
      expect(passed).toBe(false)
      expect(['syntax', 'runtime', 'rule']).not.toContain(problem.kind)
      for (const { fix } of [problem, ...notes].filter(({ fix }) => fix)) {
        expect((await check(number, applyFix(starter, fix), 'none')).passed).toBe(false)
      }
    },
  )
})

describe('a prediction', () => {
  const { check } = judgeIn('javascript')

  it('fails at its first wrong command, though that way would score', async () => {
    const code = 'moveRight()\nmoveUp()\nmoveRight()\nmoveRight()\nmoveRight()\nshootBall()'
    const { problem } = await check('6a', code)
    expect(problem).toMatchObject({ kind: 'mispredicted', line: 4 })
    expect(problem.message).toContain('You are right for 3 commands.')
  })

  it('fails if it stops early, and is not told what comes next', async () => {
    const { problem } = await check('6a', solution('6a').replace('shootBall();', ''))
    expect(problem).toMatchObject({ kind: 'mispredicted', title: 'Not yet' })
    expect(problem.message).not.toMatch(/shoot/i)
  })

  it.each([
    [{ program: '', does: ['jump()', 'shootBall()'] }, ['P.G', '..'], 'one command'],
    [{ program: '', does: ['moveUp()'] }, ['P.G', '..'], 'must end with'],
    [{ program: '', does: ['shootBall()'] }, ['P.G', '.D'], 'one kick-off'],
  ])('in a level file is refused when it is %j on %j', (predict, map, words) => {
    const paces = map[1].includes('D') ? [1] : []
    const file = { format: 1, game: 'striker', predict, pitches: [{ map, paces }] }
    expect(validate(striker.levelFormat.schema, file).error[0].message).toContain(words)
  })
})
