import { expect, it, onTestFinished, vi } from 'vitest'
import { exitWhenIdle } from './idle-exit'

it('exits 30 seconds after the last window closes, but not across a reload', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const exit = vi.fn()
  const onWindowCount = exitWhenIdle(exit)
  for (const count of [1, 0, 1]) {
    onWindowCount(count)
    vi.advanceTimersByTime(29_000)
  }
  onWindowCount(0)
  vi.advanceTimersByTime(29_999)
  expect(exit).not.toHaveBeenCalled()
  vi.advanceTimersByTime(1)
  expect(exit).toHaveBeenCalledOnce()
})
