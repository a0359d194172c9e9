import { test as base, expect } from '@playwright/test'
import { makeFolder, removeFolder } from '../support/folders'
import { SHELLS } from './shells'

export { expect }

/**
 * `launch` opens the app in the project's shell. Every test also fails if a page throws, logs an
 * error (as a breach of the content security policy does) or asks for anything outside the app.
 */
export const test = base.extend({
  shell: ['browser', { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async dataFolder({}, use) {
    const folder = makeFolder()
    await use(folder)
    removeFolder(folder)
  },

  async launch({ shell, dataFolder, browser }, use) {
    const [apps, contexts, errors, requests] = [[], [], [], []]
    function watch(context) {
      context.on('weberror', (error) => errors.push(String(error.error())))
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      context.on('request', (request) => requests.push(request.url()))
      context.on('page', (page) =>
        page.on('websocket', (socket) => requests.push(socket.url().replace('ws', 'http'))),
      )
    }
    async function newContext() {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        colorScheme: 'dark',
      })
      contexts.push(context)
      watch(context)
      return context
    }

    await use(async (folder = dataFolder) => {
      const app = await SHELLS[shell](folder, newContext, watch)
      apps.push(app)
      await expect(app.page.getByRole('heading', { name: 'Turnstone' })).toBeVisible()
      return app
    })

    const seenErrors = [...errors]
    for (const app of apps) await app.kill()
    for (const context of contexts) await context.close()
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
  await expect(settings.getByRole('region', { name: 'Preview' })).toBeVisible()
  return settings
}
