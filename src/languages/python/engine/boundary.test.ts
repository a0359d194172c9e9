import { expect, it } from 'vitest'
import { judgeIn } from '../../../../tests/support/judge'
import { setUpOutside, UNTOUCHED } from '../../../../tests/support/python-boundary'
import { scratchFolder } from '../../../../tests/support/scratch'
import { solution } from '../../../../tests/support/striker'

const { check } = judgeIn('python')

it('stops each program that tries to reach outside, and runs the next one as usual', async () => {
  const outside = await setUpOutside(scratchFolder())
  for (const [name, code] of Object.entries(outside.programs)) {
    const { problem, trace } = await check(1, code)
    expect([problem.kind, trace.output], name).toEqual(['runtime', ['trying']])
    expect((await check(1, solution(1, 'py'))).passed).toBe(true)
  }
  expect(outside.finish()).toEqual(UNTOUCHED)
})

it('shows a program none of the computer’s environment', async () => {
  const { trace } = await check(1, 'import sys\nprint(sorted(sys.modules["os"].environ))')
  expect(trace.output[0]).not.toMatch(/'(PATH|HOME|USER)'/)
  expect(trace.output[0]).toContain('PYTHONHASHSEED')
})
