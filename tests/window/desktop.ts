import { expect } from '@playwright/test'
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

/** Works a display from outside, with real key and pointer events. */
export function desktopOn(display) {
  async function xdotool(...args) {
    const env = { ...process.env, ...display.env, LC_ALL: 'C.UTF-8' }
    return (await promisify(execFile)('xdotool', args.map(String), { env })).stdout.trim()
  }
  // It fails when there is no such window, which is an answer here.
  const ask = (...args) => xdotool(...args).catch(() => '')
  const activeTitle = () => ask('getactivewindow', 'getwindowname')
  const shownWindows = async () => (await ask('search', '--onlyvisible', '--name', '')).split('\n')

  return {
    /** Waits until the window with this title has the focus. */
    expectActive: (title) => expect.poll(activeTitle).toMatch(title),
    /** Keys have X's names, such as `Return` and `ctrl+comma`. */
    press: (...keys) => xdotool('key', ...keys),
    type: (text) => xdotool('type', text),
    /** Does something, and waits for the menu that it opens, which has neither title nor focus. */
    async openMenu(open) {
      const before = await shownWindows()
      await open()
      await expect
        .poll(async () => (await shownWindows()).some((id) => !before.includes(id)))
        .toBe(true)
    },
    async rightClick(locator) {
      const box = await locator.boundingBox()
      const page = await locator.evaluate(() => ({
        x: screenX,
        y: screenY + outerHeight - innerHeight,
      }))
      const [x, y] = [page.x + box.x + box.width / 2, page.y + box.y + box.height / 2]
      await xdotool('mousemove', Math.round(x), Math.round(y), 'click', 3)
    },
  }
}
