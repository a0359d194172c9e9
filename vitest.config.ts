import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/process/**/*.test.ts'],
    tags: [
      {
        name: 'slow',
        description: 'Left to `npm run test:slow`, so that CI takes under ten minutes.',
        // Only a guard against a hang. Brute force takes over a minute on two slow cores.
        timeout: 300_000,
      },
    ],
    setupFiles: ['tests/support/seed-properties.ts'],
    // The tests of processes run the built app.
    globalSetup: ['tests/support/build-first.ts'],
    // Most of the slow tests wait on other processes, so even two cores can run three at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    testTimeout: 120_000,
    // Importing `electron` under plain Node would otherwise start its download.
    env: { ELECTRON_OVERRIDE_DIST_PATH: join(import.meta.dirname, 'no-electron-here') },
  },
})
