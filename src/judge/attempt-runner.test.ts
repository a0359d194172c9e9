import { expect, it } from 'vitest'
import { strikerLevel } from '../../tests/support/levels'
import { striker } from '../games/striker'
import { loadLanguage } from '../languages'
import { Attempt } from './attempt'
import { AttemptRunner } from './attempt-runner'

it.each([
  [
    'javascript',
    `moveRight()
for (let i = 0; i < 1e6; i++) Math.sqrt(i)
for (let i = 0; i < 4; i++) moveRight()
shootBall()`,
  ],
  [
    'python',
    `move_right()
for i in range(1000000): abs(i)
for i in range(4): move_right()
shoot_ball()`,
  ],
])('plays a long %s program the same on a new engine as on a used one', async (id, code) => {
  const level = { ...strikerLevel(1), loops: true }
  const program = (await loadLanguage(id)).read(code, striker, level).value
  const [first, second] = [0, 1].map(() => {
    const played = new AttemptRunner(program).play(new Attempt(striker, level.setups[0]))
    return { won: played.won, work: played.work, called: played.attempt.called }
  })
  // A tenth of the usual time is where a new engine starts again.
  expect(first.work).toBeGreaterThan(0.1)
  expect(first).toEqual(second)
  expect(first).toMatchObject({ won: true, called: [...Array(5).fill('moveRight'), 'shootBall'] })
})
