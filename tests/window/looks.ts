import axe from 'axe-core'
import { join } from 'node:path'
import { WINDOWS } from '../../src/shared/windows'
import { expect } from './fixture'
import { findMisfits } from './misfits'
import { setTextSize } from './text-size'
import { TOUCH_SIZES } from './touch'

const LARGEST = { width: 2560, height: 1440 }
/** They end on the usual size, where a test goes on. */
const TEXT_SIZES = [200, 150, ...(process.env.SCREENSHOTS ? [125] : []), 100]

/** A new profile follows the system, so the system's wishes choose the theme. */
const THEMES = {
  contrast: { colorScheme: 'dark', contrast: 'more' },
  light: { colorScheme: 'light', contrast: 'no-preference' },
  dark: { colorScheme: 'dark', contrast: 'no-preference' },
}

function sizesOf(page) {
  const { width, height, minWidth, minHeight } = page.url().includes(WINDOWS.settings.page)
    ? WINDOWS.settings
    : WINDOWS.game
  return { usual: { width, height }, smallest: { width: minWidth, height: minHeight } }
}

/** With SCREENSHOTS set to a folder, every screen that is checked is kept there to be looked at. */
async function keepPicture(page, name) {
  if (!process.env.SCREENSHOTS) return
  await page.screenshot({
    path: join(process.env.SCREENSHOTS, `${name}.png`),
    animations: 'disabled',
  })
}

/** Runs in the page. */
async function findViolations(options) {
  const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] })
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

async function expectToFit(page, name, size) {
  await page.setViewportSize(size)
  await expect.poll(() => page.evaluate(findMisfits), `${name}, ${size.width} wide`).toEqual([])
  await keepPicture(page, `${name}.${size.width}`)
}

async function setTheme(page, theme) {
  await page.emulateMedia(THEMES[theme])
  await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
}

async function expectAxeToFindNothing(page, name, themes) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source)
  for (const [index, theme] of themes.entries()) {
    await setTheme(page, theme)
    // Contrast cannot be judged in the middle of a fade.
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
    await keepPicture(page, `${name}.${theme}`)
    // A theme changes nothing but colours, so the other rules need be run only once.
    const only = index === 0 ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] }
    expect(await page.evaluate(findViolations, only), `${name}, ${theme}`).toEqual([])
  }
  await setTheme(page, 'dark')
}

/** On a touch screen of each size it fits, and every target is as large as a finger. */
export async function expectTappable(page, name) {
  const before = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }))
  const hadTouch = await page.evaluate(() => navigator.maxTouchPoints > 0)
  const session = await page.context().newCDPSession(page)
  const emulate = (enabled) => session.send('Emulation.setTouchEmulationEnabled', { enabled })
  if (!hadTouch) await emulate(true)
  await page.waitForFunction(() => matchMedia('(any-pointer: coarse)').matches)
  for (const size of TOUCH_SIZES) await expectToFit(page, `${name}.touch`, size)
  if (!hadTouch) await emulate(false)
  await page.setViewportSize(before)
}

/** It fits the smallest window and the usual one, with text of each size, and a very large one. */
export async function expectNothingClipped(page, name) {
  const { usual, smallest } = sizesOf(page)
  await expectToFit(page, name, LARGEST)
  for (const textSize of TEXT_SIZES) {
    if (!(await setTextSize(page, textSize)) && textSize !== 100) continue
    for (const size of [smallest, usual]) await expectToFit(page, `${name}.${textSize}`, size)
  }
}

/** Nothing is clipped, and axe finds nothing in any theme. */
export async function expectPresentable(page, name) {
  await expectNothingClipped(page, name)
  await expectAxeToFindNothing(page, name, Object.keys(THEMES))
}

/** The same at the present text size only, for a page whose host is not there to change it. */
export async function expectPresentableAsItIs(page, name) {
  const { usual, smallest } = sizesOf(page)
  for (const size of [LARGEST, smallest, usual]) await expectToFit(page, name, size)
  await expectAxeToFindNothing(page, name, Object.keys(THEMES))
}
