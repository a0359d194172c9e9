import axe from 'axe-core'
import { join } from 'node:path'
import { WINDOWS } from '../../src/shared/windows'
import { expect } from './fixture'

const LARGEST = { width: 2560, height: 1440 }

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

/** Runs in the page: what lies outside the window, other than in a list that scrolls. */
function outsideTheWindow() {
  const scrolls = (box) =>
    box !== document.body &&
    (/auto|scroll/.test(getComputedStyle(box).overflowY) || scrolls(box.parentElement))
  const parts = document.querySelectorAll('button, .panel, canvas, h1, h2, kbd')
  return Array.from(parts)
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect()
      const outside = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1
      return outside && !scrolls(part.parentElement)
    })
    .map((part) => part.outerHTML.slice(0, 80))
}

/** Runs in the page: what cannot be reached by scrolling up and down, and words that spill out of a button. */
function outOfReach() {
  const scrollsSideways = (part) => part.closest('.data-table, .cm-scroller')
  const parts = (
    Array.from(document.querySelectorAll('dialog[open]')).at(-1) ?? document
  ).querySelectorAll('button, input, select, .panel, canvas, h1, h2, p, kbd')
  return Array.from(parts)
    .filter((part) => {
      if (!part.checkVisibility() || part.closest('.unseen') || scrollsSideways(part)) return false
      const { left, right } = part.getBoundingClientRect()
      const edge = part.closest('dialog')?.getBoundingClientRect().right ?? innerWidth
      const spills = part.matches('.button') && part.scrollWidth > part.clientWidth + 1
      return left < -1 || right > edge + 1 || spills
    })
    .map((part) => part.outerHTML.slice(0, 120))
}

/** Runs in the page. */
async function findViolations(options) {
  const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] })
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

async function expectToFit(page, name, size) {
  await page.setViewportSize(size)
  await expect.poll(() => page.evaluate(outsideTheWindow), `${name}, ${size.width}`).toEqual([])
  await keepPicture(page, `${name}.${size.width}`)
}

async function expectRoomForLargeText(page, name) {
  const scaleText = (scale) =>
    page.evaluate(
      (scale) => document.documentElement.style.setProperty('--text-scale', scale),
      scale,
    )
  await scaleText('2')
  await expect.poll(() => page.evaluate(outOfReach), `${name}, at 200%`).toEqual([])
  await keepPicture(page, `${name}.large`)
  await scaleText('1')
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

export async function expectNothingClipped(page, name) {
  const { usual, smallest } = sizesOf(page)
  for (const size of [smallest, LARGEST, usual]) await expectToFit(page, name, size)
}

/** It fits its window, even the smallest with text of 200%, and axe finds nothing in any theme. */
export async function expectPresentable(page, name) {
  const { usual, smallest } = sizesOf(page)
  await expectToFit(page, name, smallest)
  await expectRoomForLargeText(page, name)
  for (const size of [LARGEST, usual]) await expectToFit(page, name, size)
  await expectAxeToFindNothing(page, name, Object.keys(THEMES))
}
