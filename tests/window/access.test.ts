import { cellBox, expectAt, move, startSeed, turn } from './escape'
import { drop } from './files'
import { button, expect, openSettings, test, WITH_MOTION } from './fixture'
import { pause } from './haste'
import { setOut } from './labyrinth'
import { expectPresentable } from './looks'
import { file } from './striker'
import { editor, expectCode } from './striker'

test.use(WITH_MOTION)

const spoken = (page) => page.getByTestId('spoken')
const focus = (page) => page.locator(':focus')
const root = (page) => page.locator('html')

const EVERYTHING = {
  format: 1,
  game: 'escape',
  map: ['P.^.#..', '.#..D..', 'K..+#.E'],
  enemies: [
    { kind: 'bug', at: [0, 3], damage: 1, turnChance: 0, heading: 'S' },
    { kind: 'monster', at: [0, 6], heading: 'W', turnChance: 0, damage: 0 },
    { kind: 'guard', at: [1, 2], route: 'SN', damage: 0 },
    { kind: 'hunter', at: [2, 5], damage: 0 },
  ],
}

async function openRoomOfEverything(page) {
  await drop(page, file('room', JSON.stringify(EVERYTHING)))
  await button(page, 'Play room').click()
  await expectAt(page, 'player', '0,0')
}

test('the display follows the system until it is set, and stays as it was set', async ({
  launch,
}) => {
  const first = await launch()
  await first.page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' })
  await expect(root(first.page)).toHaveAttribute('data-theme', 'light')
  await expect(root(first.page)).toHaveAttribute('data-motion', 'reduced')
  await first.page.emulateMedia({ forcedColors: 'active' })
  await expect(root(first.page)).toHaveAttribute('data-theme', 'contrast')
  await first.page.emulateMedia({ forcedColors: 'none' })
  await expect(root(first.page)).toHaveCSS('font-size', '16px')

  const settings = await openSettings(first.page)
  await button(settings, 'Display').click()
  for (const name of ['High contrast', 'Reduced', '200%']) await settings.getByLabel(name).check()
  await expect(root(first.page)).toHaveCSS('font-size', '32px')
  await first.quit()

  const { page } = await launch()
  await expect(root(page)).toHaveCSS('font-size', '32px')
  await expect(root(page)).toHaveCSS('background-color', 'rgb(0, 0, 0)')
  await startSeed(page, 'moss')
  await page.evaluate(() => {
    window.moved = []
    addEventListener('transitionrun', ({ propertyName }) => window.moved.push(propertyName))
    Element.prototype.animate = () => window.moved.push('a script')
  })
  await move(page, 'ArrowRight', 'ArrowRight')
  expect(await page.evaluate(() => window.moved)).toEqual([])
})

test('a screen reader hears each turn of Escape, and explores the room', async ({ page }) => {
  await openRoomOfEverything(page)
  await move(page, 'ArrowUp')
  await expect(spoken(page)).toHaveText(/^You bounce back.*row 0, column 0.*Turn 1\.$/)
  await move(page, 'ArrowUp')
  await expect(spoken(page)).toHaveText(/^You bounce back.*Turn 2\.$/)

  await page.keyboard.press('e')
  await expect(focus(page)).toHaveAccessibleName('You, heading south. Row 0, column 0.')
  await expectPresentable(page, 'explorer')
  const heard = [
    ['ArrowDown', /^Floor\. Row 1, column 0/],
    ['ArrowRight', /^Wall\./],
    ['ArrowRight', /^A guard, heading south\. Harmless\./],
    ['ArrowDown', /^An enemy will be here next turn\./],
    ['Home', /^A key\. Opens one door\./],
    ['End', /^The exit\./],
    ['ArrowRight', /^The exit\./],
  ]
  for (const [key, name] of heard) {
    await page.keyboard.press(key)
    await expect(focus(page)).toHaveAccessibleName(name)
  }
  await page.keyboard.press('Escape')
  await expect(turn(page)).toHaveText('2')
})

test('a screen reader hears the labyrinth’s doors, and explores only what is known', async ({
  page,
}) => {
  await setOut(page, 'moss', 'Warrior')
  await expect(spoken(page)).toHaveText(/health\. To the \w+: /)
  await page.keyboard.press('e')
  await expect(focus(page)).toHaveAccessibleName(/^You are here\..* Doors: /)
  const doors = (await focus(page).getAttribute('aria-label')).match(/north|east|south|west/g)
  await expect(page.getByRole('gridcell', { name: /^Not entered/ })).toHaveCount(doors.length)
  await expect(page.getByRole('gridcell', { name: /^(?!Unknown)/ })).toHaveCount(doors.length + 1)
})

/** Runs in the page: the share of pixels in which two pictures differ clearly, once their colour is gone. */
async function leastDifferenceInGrey(pictures) {
  const SIDE = 32
  const greys = []
  for (const bytes of pictures) {
    const brush = new OffscreenCanvas(SIDE, SIDE).getContext('2d')
    brush.filter = 'grayscale(1)'
    brush.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, SIDE, SIDE)
    greys.push(brush.getImageData(0, 0, SIDE, SIDE).data.filter((_, index) => index % 4 === 0))
  }
  const difference = (a, b) => a.filter((grey, at) => Math.abs(grey - b[at]) > 24).length / a.length
  return Math.min(
    ...greys.flatMap((a, index) => greys.slice(0, index).map((b) => difference(a, b))),
  )
}

test('every piece, a warning and the bare floor differ in greyscale', async ({ page }) => {
  await openRoomOfEverything(page)
  const cells = [
    ...(await page
      .locator('[data-piece]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.at))),
    await page.locator('[data-danger="2,2"]').getAttribute('data-danger'),
  ]
  const boxes = await Promise.all(cells.map((cell) => cellBox(page, cell)))
  const warning = boxes.at(-1)
  boxes.push({ ...warning, x: warning.x - warning.width })
  expect(boxes).toHaveLength(12)
  const pictures = []
  for (const clip of boxes) pictures.push([...(await page.screenshot({ clip }))])
  expect(await page.evaluate(leastDifferenceInGrey, pictures)).toBeGreaterThan(0.1)
})

test('Tab reaches every button of a screen, and shows where it is', async ({ page }) => {
  async function tabRound() {
    const stops = await page.locator('button:visible:enabled:not([tabindex="-1"])').count()
    const reached = new Set()
    for (let press = 0; press < stops * 2 && reached.size < stops; press++) {
      await page.keyboard.press('Tab')
      const stop = await page.evaluate(() => {
        const button = document.activeElement
        const { outlineStyle, clipPath } = getComputedStyle(button)
        const index = Array.from(document.querySelectorAll('button')).indexOf(button)
        return { index, shown: outlineStyle !== 'none' && clipPath === 'none' }
      })
      if (stop.index >= 0 && stop.shown) reached.add(stop.index)
    }
    expect(reached.size).toBe(stops)
  }
  await expect(button(page, 'Play').first()).toBeFocused()
  await tabRound()
  await button(page, 'Play').first().press('Enter')
  await expect(button(page, /stars The Cell$/)).toBeFocused()
  await tabRound()
  await button(page, /stars The Cell$/).press('Enter')
  await expect(turn(page)).toHaveText('0')
  await tabRound()
})

test('the focus goes into a screen, and comes back to the button that led there', async ({
  page,
}) => {
  for (const [name, inside] of [
    ['History', /^All games/],
    ['Players', 'Player'],
  ]) {
    await button(page, name).press('Enter')
    await expect(button(page, inside)).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(button(page, name)).toBeFocused()
  }
  await button(page, 'Start coding').press('Enter')
  await pause(page)
  await button(page, 'Let’s go').press('Enter')
  await expect(editor(page)).toBeFocused()
  await page.keyboard.type('me')
  await expectCode(page, 'me')
  await button(page, 'Games').press('Enter')
  await expect(button(page, 'Keep coding')).toBeFocused()
})
