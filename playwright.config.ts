import { defineConfig } from '@playwright/test'
import { launchOptions } from './tests/support/chromium'
import { THOROUGH } from './tests/support/thorough'

const WIRING = '**/electron-wiring.test.ts'

export default defineConfig({
  testDir: 'tests/window',
  fullyParallel: true,
  // A test mostly waits for frames, so two cores can run three.
  workers: 3,
  timeout: 120_000,
  // No test is about speed, so none should fail for a busy machine.
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Drawing animations without a GPU is slow, so only the tests that ask for `WITH_MOTION` do.
  use: { launchOptions, contextOptions: { reducedMotion: 'reduce' } },
  projects: [
    { name: 'browser', use: { shell: 'browser' }, testIgnore: WIRING },
    {
      name: 'double',
      use: { shell: 'double' },
      testMatch: [WIRING, '**/journey.test.ts', ...(THOROUGH ? ['**/program-files.test.ts'] : [])],
    },
    // Needs Electron's binary, so `npm test` leaves it to `npm run test:electron`.
    {
      name: 'electron',
      use: { shell: 'electron' },
      testIgnore: [WIRING, '**/browser-shell.test.ts'],
      workers: 1,
    },
  ],
})
