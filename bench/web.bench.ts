import { expect, test } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { globSync } from 'tinyglobby'
import { ensureWebBuilt } from '../scripts/project.js'
import { startSite, WEB_BUILD } from '../tests/support/web-site'
import { report } from './figures'

const compressedKilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(WEB_BUILD, file))).length, 0) / 1000

test('what the web build downloads', async ({ page }) => {
  ensureWebBuilt()
  const site = await startSite()
  const asked = new Set()
  // The service worker fetches the rest, behind the first screen.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker)
  page.on('request', (request) => asked.add(request.url().slice(site.url.length) || 'index.html'))
  await page.goto(site.url)
  await expect(page.locator(':focus')).toHaveText('Play')
  await page.waitForLoadState('networkidle')
  site.stop()

  expect([...asked].join()).toContain('host-worker')
  report('the first screen, with gzip', compressedKilobytes([...asked]), ' KB', 1000)
  report('all of it', compressedKilobytes(globSync('**', { cwd: WEB_BUILD })), ' KB')
})
