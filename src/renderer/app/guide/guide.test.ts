import { expect, it } from 'vitest'
import { STRIKER_LEVELS, STRIKER_NUMBERS } from '../../../../tests/support/levels'
import { solution } from '../../../../tests/support/striker'
import { answerTo } from './answers'
import { GOING_FURTHER, LESSON_PLANS } from './lesson-plans'

it('has a place for each level of the course, once', () => {
  const planned = LESSON_PLANS.flatMap(({ levels, extension }) => [...levels, ...extension.levels])
  expect([...planned, ...GOING_FURTHER.levels].sort()).toEqual(
    STRIKER_LEVELS.map(({ id }) => id).sort(),
  )
})

it('gives the tested solutions as its answers', () => {
  for (const number of STRIKER_NUMBERS) {
    expect(answerTo(number, 'blocks')).toBe(solution(number).trimEnd())
    expect(answerTo(number, 'python')).toBe(solution(number, 'py').trimEnd())
  }
})
