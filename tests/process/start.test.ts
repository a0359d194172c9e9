import { spawn, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { watchShell } from '../support/command'
import { IS_ROOT } from '../support/electron'
import { fakeProgram } from '../support/fake-programs'
import { ROOT } from '../support/folders'
import { neverAnswer, refuse, startMirror } from '../support/mirror'
import { scratchFolder } from '../support/scratch'

const START = join(ROOT, 'scripts', 'start.js')

/** Runs `npm start` with Electron's download aimed at a server of the test's own. */
async function start(answer, args = [], env = {}) {
  const { url, requests, close } = await startMirror(answer)
  onTestFinished(close)

  const browser = fakeProgram('chromium')
  const shell = await watchShell(
    spawn(process.execPath, [START, ...args], {
      env: {
        PATH: process.env.PATH,
        ELECTRON_MIRROR: url,
        ELECTRON_OVERRIDE_DIST_PATH: process.env.ELECTRON_OVERRIDE_DIST_PATH,
        electron_config_cache: scratchFolder(),
        TURNSTONE_BROWSER: browser.path,
        TURNSTONE_DATA_DIR: scratchFolder(),
        TURNSTONE_LOCAL_DIR: process.env.TURNSTONE_LOCAL_DIR,
        ...env,
      },
    }),
  )
  onTestFinished(shell.stop)
  await expect
    .poll(browser.launches)
    .toEqual([expect.stringContaining(`--app=${new URL(shell.url).origin}/`)])
  return { requests, lines: shell.output().replace(shell.url, 'ADDRESS').trimEnd().split('\n') }
}

describe.skipIf(process.platform === 'win32')('npm start', () => {
  it.each([
    ['refuses', refuse],
    ['never answers', neverAnswer],
  ])('tries twice, says so and opens the browser when the download %s', async (_, answer) => {
    const { requests, lines } = await start(answer)
    expect(requests).toEqual(Array(2).fill(expect.stringMatching(/electron-v45.*\.zip$/)))
    expect(lines).toEqual([
      'Downloading Electron. This is needed only once…',
      'Electron could not be downloaded, so Turnstone opens in your browser instead.',
      'Turnstone is at ADDRESS',
    ])
  })

  it('goes straight to the browser with --browser', async () => {
    expect(await start(neverAnswer, ['--browser'])).toEqual({
      requests: [],
      lines: ['Turnstone is at ADDRESS'],
    })
  })

  it('hands the project and the data folder to Electron where it is installed', () => {
    const electron = fakeProgram('electron')
    const data = scratchFolder()
    const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: electron.folder }
    expect(spawnSync(process.execPath, [START, '--data-dir', data], { env }).status).toBe(0)
    expect(electron.launches()).toEqual([
      `${ROOT} --data-dir=${data}${IS_ROOT ? ' --no-sandbox' : ''}`,
    ])
  })

  it('opens the browser when Electron is there but cannot start', async () => {
    const { lines } = await start(neverAnswer, [], {
      ELECTRON_OVERRIDE_DIST_PATH: fakeProgram('electron', 127).folder,
    })
    expect(lines[0]).toBe(
      'Electron could not start (exit status 127), so Turnstone opens in your browser.',
    )
  })
})
