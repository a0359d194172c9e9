import axe from 'axe-core'
import { join } from 'node:path'
import { expect, test } from './fixture'

const SIZES = [
  { width: 960, height: 600 },
  { width: 2560, height: 1440 },
  { width: 1280, height: 800 },
]

let pictures = 0

/** With SCREENSHOTS set to a folder, every screen that is checked is kept there to be looked at. */
async function keepPicture(page, label) {
  if (!process.env.SCREENSHOTS) return
  const name = `${test.info().title.replace(/\W+/g, '-').slice(0, 30)}-${++pictures}-${label}.png`
  await page.screenshot({ path: join(process.env.SCREENSHOTS, name), animations: 'disabled' })
}

/** Runs in the page. */
function outsideTheWindow() {
  const parts = document.querySelectorAll('button, .panel, canvas, h1, h2, kbd')
  return Array.from(parts)
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect()
      return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1
    })
    .map((part) => part.outerHTML.slice(0, 80))
}

export async function expectNothingClipped(page) {
  for (const size of SIZES) {
    await page.setViewportSize(size)
    await expect.poll(() => page.evaluate(outsideTheWindow)).toEqual([])
    await keepPicture(page, size.width)
  }
}

/** A new profile follows the system, so the system's wishes choose the theme. The usual one is last. */
const THEMES = {
  contrast: { colorScheme: 'dark', contrast: 'more' },
  light: { colorScheme: 'light', contrast: 'no-preference' },
  dark: { colorScheme: 'dark', contrast: 'no-preference' },
}

/** Runs in the page: what cannot be reached by scrolling up and down, and words that spill out of a button. */
function outOfReach() {
  const scrollsSideways = (part) => part.closest('.data-table, .cm-scroller')
  const parts = (document.querySelector('dialog[open]') ?? document).querySelectorAll(
    'button, input, select, .panel, canvas, h1, h2, p, kbd',
  )
  return Array.from(parts)
    .filter((part) => {
      if (!part.checkVisibility() || part.closest('.unseen') || scrollsSideways(part)) return false
      const { left, right } = part.getBoundingClientRect()
      const spills = part.matches('.button') && part.scrollWidth > part.clientWidth + 1
      return left < -1 || right > innerWidth + 1 || spills
    })
    .map((part) => part.outerHTML.slice(0, 120))
}

async function expectRoomForLargeText(page) {
  const scaleText = (scale) =>
    page.evaluate(
      (scale) => document.documentElement.style.setProperty('--text-scale', scale),
      scale,
    )
  await scaleText('2')
  await expect.poll(() => page.evaluate(outOfReach)).toEqual([])
  await keepPicture(page, 'large')
  await scaleText('1')
}

/** Runs in the page. */
async function findViolations(options) {
  const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] })
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

/** axe finds nothing in any theme, and text of 200% fits the window's width. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source)
  for (const [theme, media] of Object.entries(THEMES)) {
    await page.emulateMedia(media)
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
    // Contrast cannot be judged in the middle of a fade.
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
    await keepPicture(page, theme)
    // A theme changes nothing but colours, so the other rules need be run only once.
    const only = theme === 'dark' ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] }
    expect(await page.evaluate(findViolations, only), `In the ${theme} theme`).toEqual([])
  }
  await expectRoomForLargeText(page)
}
