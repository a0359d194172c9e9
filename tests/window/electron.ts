import { ELECTRON, IS_ROOT } from '../support/electron'
import { ROOT } from '../support/folders'
import { appOf } from './fixture'

/** The title of the game window, on any screen. */
export const GAME_TITLE = /^Turnstone$/

/** Calls a method of the native window that shows a page. */
export async function callWindow(page, method, ...args) {
  const window = await appOf(page).main.browserWindow(page)
  return window.evaluate((window, [method, args]) => window[method](...args), [method, args])
}

/** The program and arguments that open the app without Playwright, for `startProgram`. */
export const electronCommand = (dataFolder, ...args) => [
  ELECTRON,
  [
    ROOT,
    `--data-dir=${dataFolder}`,
    '--disable-gpu',
    ...(IS_ROOT ? ['--no-sandbox'] : []),
    ...args,
  ],
]

export const clickMenu = (main, label) =>
  main.evaluate(({ Menu }, label) => {
    const items = Menu.getApplicationMenu().items.flatMap((item) => item.submenu?.items ?? [])
    items.find((item) => item.label === label).click()
  }, label)
