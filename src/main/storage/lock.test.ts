import { readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch'
import { acquireLock } from './lock'

async function attempt(folder, options = {}) {
  const result = await acquireLock(folder, { showHolder: false, onShow() {}, ...options })
  if (result.ok) onTestFinished(result.value.release)
  return result
}

it('goes to exactly one of many launches at the same moment', async () => {
  for (let round = 0; round < 10; round++) {
    const folder = scratchFolder()
    const results = await Promise.all([1, 2, 3, 4].map(() => attempt(folder)))
    expect(results.map(({ error }) => error ?? 'mine').sort()).toEqual([
      'answering',
      'answering',
      'answering',
      'mine',
    ])
  }
})

it('brings up the holder’s window only when asked to', async () => {
  const [folder, onShow] = [scratchFolder(), vi.fn()]
  await attempt(folder, { onShow })
  await attempt(folder)
  expect(onShow).toHaveBeenCalledTimes(0)
  await attempt(folder, { showHolder: true })
  expect(onShow).toHaveBeenCalledTimes(1)
})

it('is free again, and leaves nothing, once released', async () => {
  const folder = scratchFolder()
  const first = await attempt(folder)
  await first.value.release()
  expect(readdirSync(folder)).toEqual([])
  expect((await attempt(folder)).ok).toBe(true)
})

it('respects another computer’s claim until that stops being renewed', async () => {
  const folder = scratchFolder()
  const claim = join(folder, '00000000-0000000000000000.lock')
  writeFileSync(claim, '')
  expect((await attempt(folder)).error).toBe('remote')
  const aMinuteAgo = new Date(Date.now() - 60_000)
  utimesSync(claim, aMinuteAgo, aMinuteAgo)
  expect((await attempt(folder)).ok).toBe(true)
})
