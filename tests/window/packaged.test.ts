import { chromium } from '@playwright/test'
import { chmodSync, chownSync, cpSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dist } from '../support/dist'
import { ELECTRON, IS_ROOT } from '../support/electron'
import { fixture, makeFolder, removeFolder, runFiles } from '../support/folders'
import { solution, solutionFile } from '../support/striker'
import { GAME_TITLE } from './electron'
import { startSeed, turn } from './escape'
import { button, ELECTRON_ONLY, expect, test } from './fixture'
import { openStriker, paste, result, runToEnd } from './striker'

/** Root plays as `nobody`, since Chromium's sandbox is only for ordinary users. */
const USER = IS_ROOT ? { uid: 65534, gid: 65534 } : {}

test.describe('the packaged app', ELECTRON_ONLY, () => {
  test.skip(process.platform !== 'linux', 'The sandbox is checked through /proc.')
  // One worker runs them all, so the app is packaged once.
  test.describe.configure({ mode: 'default' })

  let folder
  const inApp = (name) => join(folder, 'dist', 'linux-unpacked', name)

  function makeUsersFolder(path) {
    mkdirSync(path)
    if (IS_ROOT) chownSync(path, USER.uid, USER.gid)
    return path
  }

  function asUser(env = {}) {
    const home = join(folder, 'home')
    const places = [
      'XDG_CACHE_HOME',
      'XDG_CONFIG_HOME',
      'XDG_DATA_HOME',
      'TURNSTONE_LOCAL_DIR',
      'HOME',
    ]
    return {
      ...USER,
      cwd: home,
      env: { ...Object.fromEntries(places.map((name) => [name, home])), ...env },
    }
  }

  test.beforeAll(async () => {
    folder = makeFolder()
    chmodSync(folder, 0o755)
    const runtime = dirname(ELECTRON)
    const version = readFileSync(join(runtime, 'version'), 'utf8').trim()
    const flags = ['--dir', `-c.electronDist=${runtime}`, `-c.electronVersion=${version}`]
    expect(await dist(folder, flags)).toMatchObject({ status: 0, stderr: '', requests: [] })
    makeUsersFolder(join(folder, 'home'))
  })

  test.afterAll(() => folder && removeFolder(folder))

  test('plays a turn and checks a program, sandboxed, and saves beside itself', async ({
    startProgram,
    desktop,
  }) => {
    const data = makeUsersFolder(inApp('turnstone-data'))
    const args = [
      '--disable-gpu',
      '--disable-background-networking',
      '--inspect=0',
      '--remote-debugging-port=0',
    ]
    const app = startProgram(inApp('turnstone'), args, asUser({ TURNSTONE_DATA_DIR: undefined }))
    await expect.poll(() => app.output.stderr).toMatch(/DevTools listening on \S+\n/)
    await desktop.expectActive(GAME_TITLE)
    // Its fuses keep Node's debugger out, so Playwright can reach only the pages.
    expect(app.output.stderr).not.toContain('Debugger listening')
    const browser = await chromium.connectOverCDP(
      /DevTools listening on (\S+)/.exec(app.output.stderr)[1],
    )
    const [page] = browser.contexts()[0].pages()

    const { processInfo } = await (
      await browser.newBrowserCDPSession()
    ).send('SystemInfo.getProcessInfo')
    const renderer = processInfo.find(({ type }) => type === 'renderer')
    const status = (id) => readFileSync(`/proc/${id}/status`, 'utf8')
    // A sandboxed page has a namespace of its own, and so one more process id than the app.
    const countIds = (id) => /^NSpid:\s(.*)/m.exec(status(id))[1].split('\t').length
    expect(countIds(renderer.id)).toBeGreaterThan(countIds(app.child.pid))
    expect(status(renderer.id)).toMatch(/^Seccomp:\s2/m)
    expect(status(app.child.pid)).not.toMatch(/^Uid:\s0\s/m)

    await startSeed(page, 'moss')
    await desktop.press('Right')
    await expect(turn(page)).toHaveText('1')
    await button(page, 'Games').click()

    const odds = await page.evaluate(async () => {
      const { profile } = (await window.turnstone.call('session', {})).value
      const { values } = (await window.turnstone.call('settings', { profile, game: 'escape' }))
        .value
      return window.turnstone.call('query', { game: 'escape', name: 'difficulty', input: values })
    })
    expect(odds.value.win).toBeCloseTo(0.97)

    await openStriker(page)
    await paste(page, solution(1))
    await runToEnd(page)
    await expect(result(page)).toContainText('Goal')

    await desktop.press('ctrl+q')
    expect((await app.ended).status).toBe(0)
    expect(readFileSync(runFiles(data)[0], 'utf8')).toContain('"east"')
  })

  test('answers the commands, with no display', async ({ startProgram }) => {
    function turnstone(args, input = '') {
      const { child, ended } = startProgram(
        inApp('turnstone'),
        args,
        asUser({ DISPLAY: undefined }),
      )
      child.stdin.end(input)
      return ended
    }
    cpSync(solutionFile(1), join(folder, 'home', 'x.js'))
    const passed = await turnstone(['run', 'x.js', '--level', 'striker/1', '--json'])
    expect([passed.status, JSON.parse(passed.stdout).passed]).toEqual([0, true])
    expect((await turnstone(['run', 'x.js', '--level', 'striker/5'])).status).toBe(1)
    expect(await turnstone(['rnu'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("unknown command 'rnu'"),
    })

    const lab = (ending) => fixture('lab', `lab-1.${ending}`)
    cpSync(lab('json'), join(folder, 'home', 'lab.json'))
    const played = await turnstone(
      ['play', 'escape', '--level', 'lab.json'],
      readFileSync(lab('keys')),
    )
    expect(played).toMatchObject({ status: 0, stdout: readFileSync(lab('out'), 'utf8') })
  })
})
