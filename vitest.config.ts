import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { engines } from './scripts/engines.js'

export default defineConfig({
  plugins: [engines()],
  test: {
    include: ['src/**/*.test.ts', 'tests/process/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts', 'tests/support/local-folder.ts'],
    // The tests of processes run the built app.
    globalSetup: ['tests/support/build-first.ts'],
    // Most of the slow tests wait on other processes, so even two cores can run three at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // No test is about speed, so this only guards against a hang.
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 120_000 } },
    // Importing `electron` under plain Node would otherwise start its download.
    env: { ELECTRON_OVERRIDE_DIST_PATH: join(import.meta.dirname, 'no-electron-here') },
  },
})
