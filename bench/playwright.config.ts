import { defineConfig } from '@playwright/test'
import { launchOptions } from '../tests/support/chromium'

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../test-results',
  workers: 1,
  timeout: 600_000,
  reporter: 'list',
  use: { launchOptions },
})
