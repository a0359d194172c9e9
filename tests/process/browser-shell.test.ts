import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { describe, expect, it, onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { BIN, startShell, turnstone, watchShell } from '../support/command'
import { stopAllSaving } from '../support/failing-disk'
import { fakeProgram } from '../support/fake-programs'
import { runFiles } from '../support/folders'
import { scratchFolder } from '../support/scratch'
import { connect } from '../support/socket-client'

const onWindows = process.platform === 'win32'

async function running(options) {
  const folder = scratchFolder()
  const shell = await startShell(folder, options)
  onTestFinished(shell.kill)
  const { port, origin, pathname: base } = new URL(shell.url)

  /** Sends the path as it is, which `fetch` would tidy first. */
  async function get(path, headers = {}) {
    const [response] = await once(
      request({ host: '127.0.0.1', port, path, headers }).end(),
      'response',
    )
    return response.resume()
  }
  const upgrade = (path, headers) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers })
      socket
        .on('open', () => resolve(101))
        .on('unexpected-response', (_, { statusCode }) => resolve(statusCode))
    })
  return { folder, shell, port, origin, base, get, upgrade }
}

describe('the server', () => {
  it('serves the page, with a policy that allows nothing from elsewhere', async () => {
    const { get, base } = await running()
    const { statusCode, headers } = await get(base)
    expect(statusCode).toBe(200)
    expect(headers['content-security-policy']).toContain("default-src 'self';")
  })

  it('refuses a wrong token, Host or Origin, for pages and for the bridge', async () => {
    const { get, upgrade, base, origin, port } = await running()
    expect(await upgrade(`${base}bridge`, { origin })).toBe(101)
    expect(await upgrade(`${base}bridge`, {})).toBe(403)
    const wrong = [
      ['/', {}],
      [`/${'x'.repeat(base.length - 2)}/`, {}],
      [`${base.slice(0, -2)}/`, {}],
      [base, { host: `rebound.example:${port}` }],
      [base, { origin: 'https://elsewhere.example' }],
      [base, { origin: 'http://127.0.0.1:1' }],
      [base, { origin: 'null' }],
    ]
    for (const [path, headers] of wrong) {
      expect((await get(path, headers)).statusCode).toBe(403)
      expect(await upgrade(`${path}bridge`, { origin, ...headers })).toBe(403)
    }
  })

  it('serves nothing outside the renderer’s folder', async () => {
    const { get, base } = await running()
    for (const path of [
      '../main/index.js',
      '..%2Fmain%2Findex.js',
      '..%5Cmain%5Cindex.js',
      '%zz',
      'a%00.js',
    ]) {
      expect((await get(base + path)).statusCode).toBe(404)
    }
  })

  it('outlives a message that is not a call', async () => {
    const { shell, origin } = await running()
    const socket = new WebSocket(`${shell.url.replace('http', 'ws')}bridge`, { origin })
    await once(socket, 'open')
    socket.send('{nonsense')
    expect((await once(socket, 'close'))[0]).toBe(1007)
    expect((await connect(shell.url)).session.notices).toEqual([])
  })

  it('listens on loopback alone, and reaches for no other address', async () => {
    const { shell } = await running({
      nodeFlags: ['--import', new URL('../support/report-network.js', import.meta.url).href],
    })
    const client = await connect(shell.url)
    await client.act(await client.escape('startRun'), 'east')
    await shell.stop()
    expect(shell.output().match(/^network: .*/gm)).toEqual(['network: listen 127.0.0.1'])
  })
})

describe('two hosts on one folder', () => {
  it('stop the second, which says why, and leave the first playing', async () => {
    const { folder, shell } = await running()
    const second = turnstone(['--no-open', '--data-dir', folder])
    expect(second).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`already open on the data in ${folder}`),
    })
    const client = await connect(shell.url)
    expect((await client.act(await client.escape('startRun'), 'east')).turns).toBe(1)
  })

  it('come to one when launched together', async () => {
    const folder = scratchFolder()
    const launches = await Promise.allSettled([1, 2, 3].map(() => startShell(folder)))
    for (const { value } of launches) await value?.stop()
    expect(launches.map(({ status }) => status).sort()).toEqual([
      'fulfilled',
      'rejected',
      'rejected',
    ])
  })

  it.skipIf(onWindows)(
    'bring up the first one’s window, at an address that works once',
    async () => {
      const browser = fakeProgram('chromium')
      const { folder, shell } = await running({
        env: { ...process.env, TURNSTONE_BROWSER: browser.path },
      })
      const second = turnstone(['--browser', '--data-dir', folder])
      expect(second).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Its window has been brought up.'),
      })
      await expect.poll(browser.launches).toHaveLength(1)

      // Another user of the computer can read a command line.
      const [commandLine] = browser.launches()
      expect(commandLine).not.toContain(new URL(shell.url).pathname.slice(1, -1))
      const [, address] = /--app=(\S+)/.exec(commandLine)
      expect(await fetch(address)).toMatchObject({ status: 200, url: shell.url })
      expect(await fetch(address)).toMatchObject({ status: 403 })
    },
  )

  it.skipIf(onWindows)('stop the second even when the first is frozen', async () => {
    const { folder, shell } = await running()
    shell.child.kill('SIGSTOP')
    expect(turnstone(['--browser', '--data-dir', folder]).stderr).toContain('which does not answer')
  })
})

describe.skipIf(onWindows)('a signal', () => {
  async function withUnsavedTurn() {
    const { folder, shell } = await running()
    const client = await connect(shell.url)
    const run = await client.escape('startRun')
    await expect.poll(() => runFiles(folder)).toHaveLength(1)
    const mend = stopAllSaving(folder)
    await client.act(run, 'east')
    return { folder, shell, mend }
  }

  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s saves what was waiting', async (signal) => {
    const { folder, shell, mend } = await withUnsavedTurn()
    mend()
    shell.child.kill(signal)
    expect(await once(shell.child, 'close')).toEqual([0, null])
    expect(readFileSync(runFiles(folder)[0], 'utf8')).toContain('"east"')
  })

  it('ends the host with a message and a failure when work is lost', async () => {
    const { shell } = await withUnsavedTurn()
    shell.child.kill('SIGINT')
    expect(await once(shell.child, 'close')).toEqual([1, null])
    expect(shell.output()).toMatch(/^turnstone: .*saved/m)
  })
})

it.runIf(process.platform === 'linux')(
  'opens the default browser where there is no Chromium',
  async () => {
    const opener = fakeProgram('xdg-open')
    const args = [BIN, '--browser', '--data-dir', scratchFolder()]
    const shell = await watchShell(
      spawn(process.execPath, args, {
        env: { ...process.env, PATH: opener.folder, TURNSTONE_BROWSER: '' },
      }),
    )
    onTestFinished(shell.stop)
    await expect.poll(opener.launches).toHaveLength(1)
    expect((await fetch(opener.launches()[0])).url).toBe(shell.url)
  },
)
