import { defineConfig } from '@playwright/test'
import { whyNoElectron } from './tests/support/electron'

const onElectron = [
  { name: 'electron', use: { shell: 'electron' }, grepInvert: /@browser|@web-only/ },
  { name: 'browser', use: { shell: 'browser' }, grep: /@browser|@both/ },
]
const withoutElectron = [
  { name: 'browser', use: { shell: 'browser' }, grepInvert: /@electron|@web-only/ },
]
const onTheWeb = [
  { name: 'web-build', testMatch: 'web.setup.ts' },
  { name: 'web', use: { shell: 'web' }, grep: /@web/, dependencies: ['web-build'] },
]

export default defineConfig({
  testDir: 'tests/window',
  globalSetup: './tests/support/build-first.ts',
  fullyParallel: true,
  // Only on Linux has each worker a display, and so the focus, to itself.
  workers: process.platform === 'linux' ? '100%' : 1,
  // No test is about speed, so these only guard against a hang.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 60_000,
    // Drawing animations without a GPU is slow, so only the tests that ask for `WITH_MOTION` do.
    contextOptions: { reducedMotion: 'reduce' },
  },
  projects: [...(whyNoElectron() ? withoutElectron : onElectron), ...onTheWeb],
})
