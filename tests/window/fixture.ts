import { test as base, expect } from '@playwright/test'
import { makeFolder, removeFolder } from '../support/folders'
import { startProgram } from '../support/programs'
import { desktopOn } from './desktop'
import { SHELLS } from './shells'

export { expect }

/** Options for a test, or a group of them, that only one shell can run. */
export const BROWSER_ONLY = { tag: '@browser' }
export const ELECTRON_ONLY = { tag: '@electron' }
/** Options for a test that runs in the browser shell as well as on Electron. */
export const BOTH_SHELLS = { tag: '@both' }

const appsByContext = new WeakMap()

/** What `launch` gave for the app that a page belongs to. On Electron it has `main`. */
export const appOf = (page) => appsByContext.get(page.context())

// Playwright reads a fixture's needs from its first parameter, even when it has none.
/* eslint-disable no-empty-pattern */

/**
 * `launch` opens the app in the project's shell. Every test also fails if a page throws, logs an
 * error (as a breach of the content security policy does) or asks for anything outside the app.
 */
export const test = base.extend({
  shell: ['browser', { option: true, scope: 'worker' }],

  launcher: [
    async ({ shell }, use) => {
      const launcher = await SHELLS[shell]()
      await use(launcher)
      await launcher.stop()
    },
    { scope: 'worker' },
  ],

  async dataFolder({}, use) {
    const folder = makeFolder()
    await use(folder)
    removeFolder(folder)
  },

  /** Every process that the test starts inherits it, so that none writes to the real home. */
  localFolder: [
    async ({}, use) => {
      const folder = makeFolder()
      process.env.TURNSTONE_LOCAL_DIR = folder
      await use(folder)
      removeFolder(folder)
    },
    { auto: true },
  ],

  /** What lies outside the pages: native windows, menus and keys. It needs Electron on Linux. */
  async desktop({ launcher }, use) {
    test.skip(process.platform !== 'linux', 'Native windows are driven with xdotool.')
    await use(desktopOn(launcher.display))
  },

  /** Starts a program on the worker's display, as a shell or a file manager would. */
  async startProgram({ launcher }, use) {
    const programs = []
    await use((file, args, options = {}) => {
      const env = { ...launcher.display.env, ...options.env }
      programs.push(startProgram(file, args, { ...options, env }))
      return programs.at(-1)
    })
    for (const program of programs) await program.kill()
  },

  async launch({ launcher, dataFolder, contextOptions }, use) {
    const [apps, errors, requests] = [[], [], []]
    const media = { colorScheme: 'dark', reducedMotion: contextOptions.reducedMotion }
    function watch(context) {
      context.on('weberror', (error) => errors.push(String(error.error())))
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      context.on('request', (request) => requests.push(request.url()))
      context.on('page', (page) =>
        page.on('websocket', (socket) => requests.push(socket.url().replace('ws', 'http'))),
      )
    }

    // `args` are more arguments for Electron, such as a file to open.
    await use(async (folder = dataFolder, { args } = {}) => {
      const app = await launcher.open(folder, { watch, media, args })
      apps.push(app)
      appsByContext.set(app.page.context(), app)
      // A file takes the app straight on from the home screen.
      if (!args) await expect(app.page.getByRole('heading', { name: 'Turnstone' })).toBeVisible()
      return app
    })

    const seenErrors = [...errors]
    for (const app of apps) await app.dispose()
    expect(seenErrors).toEqual([])
    expect(
      requests.filter((url) => !apps.some(({ origin }) => url.startsWith(`${origin}/`))),
    ).toEqual([])
  },

  async page({ launch }, use) {
    await use((await launch()).page)
  },
})

export const WITH_MOTION = { contextOptions: { reducedMotion: 'no-preference' } }

export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' })

export async function openSettings(page, open = () => button(page, 'Settings').click()) {
  const opened = page.context().waitForEvent('page')
  await open()
  const settings = await opened
  await expect(settings.getByRole('navigation')).toBeVisible()
  return settings
}

/** Opens another game window on the same host, at the same screen. The test must be `BROWSER_ONLY`. */
export async function openSecondPage(page) {
  if (appOf(page).main) throw new Error('Electron has one game window. Make the test BROWSER_ONLY.')
  const second = await page.context().newPage()
  await second.goto(page.url())
  return second
}
