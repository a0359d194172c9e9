import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Watchdog } from './watchdog'

beforeEach(() => vi.useFakeTimers({ now: 0 }))
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

/** When a watchdog that allows a second times out, in a process that gets this share of a core. */
function timeOutAt(share, meanwhile = () => {}) {
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({
    user: Date.now() * 1000 * share,
    system: 0,
  }))
  let at = null
  const watchdog = new Watchdog(() => (at = Date.now()))
  watchdog.allow(1000)
  vi.advanceTimersByTime(500)
  meanwhile(watchdog)
  vi.runAllTimers()
  return at
}

it.each([
  ['a core to itself', 1, 1000],
  ['other threads at work too', 2, 1000],
  ['a quarter of a core', 0.25, 4000],
  ['no processor at all', 0, 10_000],
])('times out a process with %s', (_, share, ms) => {
  expect(timeOutAt(share)).toBeCloseTo(ms, -2)
})

it('is put off by a new allowance, and can be stopped', () => {
  expect(timeOutAt(1, (watchdog) => watchdog.allow(1000))).toBe(1500)
  expect(timeOutAt(1, (watchdog) => watchdog.stop())).toBeNull()
})
