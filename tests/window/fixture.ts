import { test as base, expect } from '@playwright/test'
import { whyNoElectron } from '../support/electron'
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
export const WEB_ONLY = { tag: '@web-only' }
/** Options for one of the main journeys, which also run in the web build. `@web` in a title does the same. */
export const WEB_TOO = { tag: '@web' }
export const EVERY_SHELL = { tag: ['@both', '@web'] }

const appsByContext = new WeakMap()

/** What `launch` gave for the app that a page belongs to. On Electron it has `main`. */
export const appOf = (page) => appsByContext.get(page.context())

async function useLaunch(launcher, dataFolder, contextOptions, use) {
  const [apps, errors, requests] = [[], [], []]
  const media = { colorScheme: 'dark', ...contextOptions }
  function watch(context) {
    context.on('weberror', (error) => errors.push(String(error.error())))
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    context.on('request', (request) => requests.push(request.url()))
    context.on('page', (page) =>
      page.on('websocket', (socket) => requests.push(socket.url().replace('ws', 'http'))),
    )
  }

  // `args` are more arguments for Electron, such as a file to open.
  // `prepare` is shown the web build's page before it loads.
  await use(async (folder = dataFolder, { args, prepare } = {}) => {
    const app = await launcher.open(folder, { watch, media, args, prepare })
    // A test that means to cause errors takes them out of this list.
    apps.push(Object.assign(app, { errors }))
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
}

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

  /** The web build's server. Whatever a test does to it is undone afterwards. */
  async site({ launcher: { site } }, use) {
    const usual = { ...site }
    await use(site)
    Object.assign(site, usual)
  },

  launch: ({ launcher, dataFolder, contextOptions }, use) =>
    useLaunch(launcher, dataFolder, contextOptions, use),

  /** Like `launch`, for a test of the web build that needs the desktop app beside it. */
  async launchDesktop({ dataFolder, contextOptions }, use) {
    const launcher = await SHELLS[whyNoElectron() ? 'browser' : 'electron']()
    try {
      await useLaunch(launcher, dataFolder, contextOptions, use)
    } finally {
      await launcher.stop()
    }
  },

  async page({ launch }, use) {
    await use((await launch()).page)
  },
})

export const WITH_MOTION = { contextOptions: { reducedMotion: 'no-preference' } }

export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' })

/** Gives the settings window, or in the web build their dialog. */
export async function openSettings(page, open = () => button(page, 'Settings').click()) {
  const opened = appOf(page).isWeb
    ? page.getByRole('dialog', { name: 'Settings' })
    : page.context().waitForEvent('page')
  await open()
  const settings = await opened
  await expect(settings.getByRole('navigation')).toBeVisible()
  return settings
}

/** Opens another game window on the same host, at the same screen. The test must not run on Electron. */
export async function openSecondPage(page) {
  if (appOf(page).main) throw new Error('Electron has one game window. Make the test BROWSER_ONLY.')
  const second = await page.context().newPage()
  await second.goto(page.url())
  return second
}
