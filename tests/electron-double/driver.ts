import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../support/folders'
import { installPageSide } from './page-side.js'

const APP = 'app://turnstone/'
const STAND_IN = 'https://turnstone.app.invalid/'

/** Runs the built main process on the double, with a page of `context` for each of its windows. */
export function launchDouble(context, dataFolder, { firstInstance, args = [] } = {}) {
  const { main } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const child = fork(
    join(import.meta.dirname, 'launch.js'),
    [join(ROOT, main), `--data-dir=${dataFolder}`, ...args],
    {
      serialization: 'advanced',
      execArgv: [],
      env: { ...process.env, ...(firstInstance && { DOUBLE_SECOND_INSTANCE: '1' }) },
    },
  )

  const answers = new Map()
  let lastId = 0
  function evaluate(task, argument) {
    return new Promise((resolve, reject) => {
      answers.set(++lastId, ({ value, error }) =>
        error ? reject(new Error(error)) : resolve(value),
      )
      child.send({ id: lastId, source: String(task), argument }, () => undefined)
    })
  }

  async function createPage(id, { width, height, webPreferences }) {
    const page = await context.newPage()
    await page.setViewportSize({ width, height })
    await page.route(`${STAND_IN}**`, async (route) => {
      const url = route.request().url().replace(STAND_IN, APP)
      await route.fulfill(await evaluate(({ double }, url) => double.fetch(url), url))
    })
    await page.exposeBinding('doubleToMain', ({ frame }, message) => {
      const senderFrame = {
        url: frame.url().replace(STAND_IN, APP),
        parent: frame.parentFrame() && {},
      }
      return evaluate(({ double }, message) => double.fromPage(message), {
        ...message,
        senderFrame,
      })
    })
    await page.exposeFunction('doubleCloseWindow', () =>
      evaluate(({ BrowserWindow }, id) => BrowserWindow.fromId(id)?.close(), id),
    )
    const preload = readFileSync(webPreferences.preload, 'utf8')
    await page.addInitScript(`(${installPageSide})(function (require) {\n${preload}\n})`)
    return page
  }

  const pages = new Map()
  const errorBoxes = []
  const orders = {
    create: ({ window, options }) => pages.set(window, createPage(window, options)),
    async load({ window, url }, page) {
      await page.goto(url.replace(APP, STAND_IN))
      await evaluate(({ BrowserWindow }, id) => BrowserWindow.fromId(id)?.finishLoading(), window)
    },
    reload: (_, page) => page.reload(),
    send: ({ channel, args }, page) =>
      page.evaluate(([channel, args]) => window.doubleFromMain(channel, args), [channel, args]),
    close: (_, page) => page.close(),
    'error-box': ({ text }) => errorBoxes.push(text),
    'wake-first-instance': ({ data }) =>
      firstInstance.evaluate(
        ({ app }, data) => app.emit('second-instance', {}, [], '', data),
        data,
      ),
  }

  child.on('message', async (message) => {
    if (!message.order) return answers.get(message.id)(message)
    const page = pages.has(message.window) ? await pages.get(message.window) : undefined
    try {
      await orders[message.order]?.(message, page)
    } catch (error) {
      // As in Electron, what is sent to a page that is closing or reloading is lost.
      if (!/closed|destroyed|ERR_ABORTED|Test ended/.test(error.message)) throw error
    }
  })

  const exited = once(child, 'exit').then(async ([status]) => {
    for (const page of pages.values()) await (await page).close()
    return status
  })
  return { evaluate, exited, errorBoxes, process: () => child }
}
