import { expect, it, onTestFinished, vi } from 'vitest'
import { exitWhenIdle } from './idle-exit'

function idleShell(mayExit = async () => true) {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const exit = vi.fn()
  return { exit, onWindowCount: exitWhenIdle({ mayExit, exit }) }
}

it('exits 30 seconds after the last window closes, but not across a reload', async () => {
  const { exit, onWindowCount } = idleShell()
  for (const count of [1, 0, 1]) {
    onWindowCount(count)
    await vi.advanceTimersByTimeAsync(29_000)
  }
  onWindowCount(0)
  await vi.advanceTimersByTimeAsync(29_999)
  expect(exit).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(1)
  expect(exit).toHaveBeenCalledOnce()
})

it('stays for as long as work would be lost', async () => {
  let saved = false
  const { exit, onWindowCount } = idleShell(async () => saved)
  onWindowCount(0)
  await vi.advanceTimersByTimeAsync(600_000)
  expect(exit).not.toHaveBeenCalled()
  saved = true
  await vi.advanceTimersByTimeAsync(30_000)
  expect(exit).toHaveBeenCalledOnce()
})

it('stays for a window that opens during the last save', async () => {
  const { exit, onWindowCount } = idleShell(async () => (onWindowCount(1), true))
  onWindowCount(0)
  await vi.advanceTimersByTimeAsync(600_000)
  expect(exit).not.toHaveBeenCalled()
})
