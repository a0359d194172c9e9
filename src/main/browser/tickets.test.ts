import { expect, it, onTestFinished, vi } from 'vitest'
import { Tickets } from './tickets'

it('takes a ticket once, and only within five minutes', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const tickets = new Tickets()
  const [used, forgotten] = [tickets.issue(), tickets.issue()]
  vi.advanceTimersByTime(299_000)
  expect([used, used, 'made-up'].map((each) => tickets.redeem(each))).toEqual([true, false, false])
  vi.advanceTimersByTime(1000)
  expect(tickets.redeem(forgotten)).toBe(false)
})
