import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch'
import { dataFolder } from './data-folder'

beforeEach(() => {
  for (const name of ['TURNSTONE_DATA_DIR', 'PORTABLE_EXECUTABLE_DIR', 'APPIMAGE'])
    vi.stubEnv(name, undefined)
  return () => vi.unstubAllEnvs()
})

function runFrom(...path) {
  const { execPath } = process
  process.execPath = path.join('/')
  onTestFinished(() => void (process.execPath = execPath))
}

it('takes the flag first, then the variable, then the portable app’s own folder', () => {
  const [stick, named, flagged] = [scratchFolder(), scratchFolder(), scratchFolder()]
  vi.stubEnv('PORTABLE_EXECUTABLE_DIR', stick)
  expect(dataFolder()).toBe(join(stick, 'turnstone-data'))
  vi.stubEnv('TURNSTONE_DATA_DIR', named)
  expect(dataFolder()).toBe(named)
  expect(dataFolder(flagged)).toBe(flagged)
})

it.each([
  ['an AppImage', (stick) => vi.stubEnv('APPIMAGE', join(stick, 'Turnstone.AppImage'))],
  ['a Mac bundle', (stick) => runFrom(stick, 'Turnstone.app/Contents/MacOS/Turnstone')],
  ['an unpacked app', (stick) => runFrom(stick, 'turnstone')],
])('keeps the data beside %s once a folder has been made for it', (_, launchFrom) => {
  const [usual, stick] = [dataFolder(), scratchFolder()]
  launchFrom(stick)
  expect(dataFolder()).toBe(usual)
  mkdirSync(join(stick, 'turnstone-data'))
  expect(dataFolder()).toBe(join(stick, 'turnstone-data'))
})

it('takes no notice of a file with that folder’s name', () => {
  const [usual, stick] = [dataFolder(), scratchFolder()]
  runFrom(stick, 'turnstone')
  writeFileSync(join(stick, 'turnstone-data'), '')
  expect(dataFolder()).toBe(usual)
})
