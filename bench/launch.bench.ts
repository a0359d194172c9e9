import { chromium } from '@playwright/test'
import { spawn } from 'node:child_process'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { launchOptions } from '../tests/support/chromium'
import { env, watchShell } from '../tests/support/command'
import { ROOT } from '../tests/support/folders'
import { expect, test } from '../tests/window/fixture'
import { median, report } from './figures'

/** With a third as many, the ratio moves by a tenth from one run to the next. */
const LAUNCHES = 33
const EMPTY_PAGE = '<!doctype html><title>Empty</title><button autofocus>Play</button>'

/** The least that any host could do: serve the empty page, and load nothing of Turnstone's. */
const BARE_SERVER = `const server = require('node:http').createServer((_, response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end(${JSON.stringify(EMPTY_PAGE)}))
server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port + '/x/'))`

/** Runs in the page. Usable means that Play has the focus, and a frame has been drawn since. */
function noteWhenUsable() {
  window.usable = new Promise((resolve) =>
    addEventListener('focusin', () =>
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))),
    ),
  )
}

/** From starting the host, through starting the browser, to a usable page. */
async function timeLaunch(args) {
  const started = Date.now()
  const shell = await watchShell(spawn(process.execPath, args, { env: env() }))
  const browser = await chromium.launch(launchOptions)
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } })
  await page.addInitScript(noteWhenUsable)
  await page.goto(shell.url, { waitUntil: 'commit' })
  const time = (await page.evaluate(() => window.usable)) - started
  await expect(page.locator(':focus')).toHaveText('Play')
  await browser.close()
  await shell.stop()
  return time
}

test('from launch to a usable home screen', async ({ dataFolder }) => {
  const emptied = join(dataFolder, 'emptied')
  for (const part of ['out', 'package.json'])
    cpSync(join(ROOT, part), join(emptied, part), { recursive: true })
  writeFileSync(join(emptied, 'out/renderer/index.html'), EMPTY_PAGE)
  const shellOf = (root) => [
    join(root, 'out/main/turnstone.js'),
    '--no-open',
    '--data-dir',
    dataFolder,
  ]

  const [home, empty, bare] = [[], [], []]
  for (let launch = 0; launch < LAUNCHES; launch++) {
    home.push(await timeLaunch(shellOf(ROOT)))
    empty.push(await timeLaunch(shellOf(emptied)))
    bare.push(await timeLaunch(['-e', BARE_SERVER]))
  }
  report('the home screen', median(home), ' ms')
  report('an empty page in the same shell', median(empty), ' ms')
  report('home over that', median(home) / median(empty), '×', 1.5)
  report('an empty page from a bare server', median(bare), ' ms')
  report('home over that', median(home) / median(bare), '×')
})
