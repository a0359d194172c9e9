import { cellBox, expectAt, turn } from './escape'
import { button, expect, test, WEB_ONLY } from './fixture'
import { expectTappable } from './looks'
import { editor, expectCode, result } from './striker'
import { BY_TOUCH, centreOf, expectTipOnHold, showKeyboard, swipe, TOUCH_SIZES } from './touch'

test.use(BY_TOUCH)

/** The share of the window's height that a tall keyboard covers. */
const KEYBOARD_SHARE = 0.55

async function tapAll(page, ...names) {
  for (const name of names) await button(page, name).first().tap()
}

/** Runs in the page. Whether a finger could reach the middle of the part, above the keyboard. */
function isInSight(part) {
  const { left, top, bottom, height } = part.getBoundingClientRect()
  const onTop = part.getRootNode().elementFromPoint(left + 8, top + height / 2)
  return top >= 0 && bottom <= visualViewport.height && part.contains(onTop)
}

test(
  'Escape is won by taps and swipes, and a held cell tells its danger',
  WEB_ONLY,
  async ({ page }) => {
    const centre = async (at) => centreOf(await cellBox(page, at))
    async function tapAt({ x, y }, expected) {
      await page.touchscreen.tap(x, y)
      await expectAt(page, 'player', expected)
    }
    await tapAll(page, 'Play a seed…')
    await page.getByLabel('Seed').fill('rain')
    await tapAll(page, 'Start')
    await expect(page.getByRole('list', { name: 'Keys' })).toContainText('Swipe')

    // None of these is a move, so the one after them is turn 1.
    await expectTipOnHold(page, await centre('1,2'), '75%')
    await tapAt(await centre('3,3'), '0,0')
    await swipe(page, await centre('2,2'), 60, 60)
    await tapAt(await centre('0,1'), '0,1')
    await expect(turn(page)).toHaveText('1')
    await expect(page.getByRole('tooltip')).toBeHidden()

    await tapAt(await centre('1,4'), '0,2')
    // It begins on a cell that a tap would move to.
    await swipe(page, await centre('1,2'), 80, 10)
    await expectAt(page, 'player', '0,3')
    await tapAt(await centre('0,4'), '0,4')
    for (const row of [1, 2, 3, 4]) {
      await swipe(page, await centre('1,1'), -10, 80)
      await expectAt(page, 'player', `${row},4`)
    }
    await expect(page.getByRole('heading', { name: 'You escaped!' })).toBeVisible()
    await expect(turn(page)).toHaveText('8')
    await expect(page.getByRole('main').getByRole('button').locator('kbd')).toHaveCount(0)
  },
)

test(
  'a program is tapped together, with no keyboard until the code is tapped',
  WEB_ONLY,
  async ({ page }) => {
    await tapAll(page, 'Start coding', 'Let’s go')
    await expectTipOnHold(
      page,
      centreOf(await button(page, 'shootBall()').boundingBox()),
      /\w+ \w+/,
    )
    for (let step = 0; step < 6; step++) await tapAll(page, 'moveRight()')
    await tapAll(page, 'shootBall()')
    await expectCode(page, `${'moveRight();\n'.repeat(6)}shootBall();`)
    await expect(editor(page)).toHaveAttribute('inputmode', 'none')

    await editor(page).tap()
    await expect(editor(page)).toBeFocused()
    await expect(editor(page)).toHaveAttribute('inputmode', 'text')
    await tapAll(page, 'Run')
    await expect(editor(page)).toHaveAttribute('inputmode', 'none')
    await expect(result(page)).toContainText('Goal!')
  },
)

test(
  'the on-screen keyboard hides neither the line being typed nor a field',
  WEB_ONLY,
  async ({ page }) => {
    async function expectInSightAtEachSize(part, meanwhile) {
      for (const size of TOUCH_SIZES) {
        await page.setViewportSize(size)
        await showKeyboard(page, size.height * KEYBOARD_SHARE)
        await expect.poll(() => part.evaluate(isInSight), `${size.width} wide`).toBe(true)
        await meanwhile?.()
        await showKeyboard(page, 0)
      }
    }
    await tapAll(page, 'Play a seed…')
    await page.getByLabel('Seed').tap()
    await expectInSightAtEachSize(page.getByLabel('Seed'))
    await tapAll(page, 'Cancel', 'Settings')
    const lastField = page.getByRole('spinbutton', { disabled: false }).last()
    await lastField.tap()
    await expectInSightAtEachSize(lastField)

    await tapAll(page, 'Done', 'Code', 'Let’s go')
    await editor(page).tap()
    await page.keyboard.insertText('moveUp()\n'.repeat(40))
    const line = page.locator('.cm-activeLine')
    await expectInSightAtEachSize(line, async () => {
      await page.keyboard.type('\n\n')
      await expect.poll(() => line.evaluate(isInSight)).toBe(true)
      expect(await button(page, 'Run').evaluate(isInSight)).toBe(true)
    })
    await expect(button(page, 'moveUp()')).toBeVisible()
  },
)

test('a finger reaches the main screens, which fit it at each size', WEB_ONLY, async ({ page }) => {
  /** `sign` is a locator or a button’s name, which shows that the screen has come. */
  async function visit(name, sign, ...taps) {
    await tapAll(page, ...taps)
    await expect(sign.locator ? sign : button(page, sign).first()).toBeVisible()
    await expectTappable(page, name)
  }
  await visit('web-home', 'Export profile')
  await visit('settings-dialog', 'Great hall', 'Settings')
  await visit('settings-keys', 'Reset all keys', 'Keys')
  await visit('settings-sound', 'Play a sample', 'Sound')
  await visit('settings-display', page.getByText('Text size'), 'Display')
  await visit('rooms', /The Cell$/, 'Done', 'Play')
  await visit('escape', 'Restart', /The Cell$/)
  await tapAll(page, 'Move east')
  await visit('history', 'Watch', 'Games', 'History')
  await visit('replay', 'Step', 'Watch')
  await visit('players', 'Edit Player', 'Player is playing')
  await visit('class', page.getByRole('heading', { level: 1, name: /class/i }), 'The class')
  await visit('lesson', 'Let’s go', 'Games', 'Start coding')
  await visit('workbench', result(page).locator('.panel'), 'Let’s go', 'shootBall()', 'Run')
  await visit('course-map', /^Level 24/, /^Course map/)
})
