import { careful } from '../support/labyrinth/strategies'
import { expectAt, FOUR_RIGHT_FOUR_DOWN, move, startSeed, turn } from './escape'
import { drop } from './files'
import { button, expect, openSettings, test, WITH_MOTION } from './fixture'
import { plugIn, press } from './gamepad'
import { doubleClick, hold, inHaste, pause, pressTwice } from './haste'
import { card, keepEndingOpen, openGate, perform, script, setOut } from './labyrinth'
import { editor, file, openStriker } from './striker'

const region = (page, name) => page.getByRole('region', { name })
const dialog = (page) => page.getByRole('dialog')
const shown = (locator) => () => expect(locator).toBeVisible()
const gone = (locator) => () => expect(locator).toBeHidden()
const atTurn = (page, number) => () => expect(turn(page)).toHaveText(String(number))
const room = (page, number) => button(page, new RegExp(`^${number} (. of 3 stars|Continue)`))
const playEscape = (page) => button(page.getByRole('article', { name: 'Escape' }), 'Play')

/** The host answers in order, so after a reload the page shows all that any slip has done. */
async function expectSavedTurn(page, number) {
  await page.reload()
  await atTurn(page, number)()
}

test.describe('the home screen and the room map', () => {
  test('a held, hasty or double press of Play opens no room', async ({ page }) => {
    const onTheMap = () => expect(room(page, 1)).toBeFocused()
    for (const slip of [
      () => hold(page, 'Enter', onTheMap),
      () => pressTwice(page, 'Enter', onTheMap),
      () => doubleClick(playEscape(page), onTheMap, room(page, 3)),
    ]) {
      await expect(playEscape(page)).toBeFocused()
      await slip()
      await button(page, 'Games').click()
    }
    await page.reload()
    await expect(playEscape(page)).toBeVisible()
  })

  test('a double click on a room does not play its first move', async ({ page }) => {
    await playEscape(page).click()
    await doubleClick(room(page, 8), atTurn(page, 0), button(page, 'Move north'))
    await expectSavedTurn(page, 0)
  })

  test('Enter and a click both continue the room in progress', async ({ page }) => {
    await playEscape(page).click()
    await room(page, 5).click()
    await move(page, 'ArrowRight')
    await button(page, 'Rooms').click()
    await expect(room(page, 5)).toBeFocused()
    await page.keyboard.press('Enter')
    await atTurn(page, 1)()
    await button(page, 'Rooms').click()
    await room(page, 5).click()
    await atTurn(page, 1)()
  })

  test('Enter in the seed field starts an endless room, which Enter on the map continues', async ({
    page,
  }) => {
    await playEscape(page).click()
    await expect(room(page, 1)).toBeFocused()
    await page.getByLabel('Seed for an endless room').pressSequentially('mnq?')
    await page.keyboard.press('Enter')
    await expect(page.getByTestId('seed')).toHaveText('mnq?')
    await button(page, 'Rooms').click()
    await expect(room(page, 8)).toBeVisible()
    await expect(button(page, 'Continue')).toBeFocused()
  })

  test('Enter plays a room that was dropped', async ({ page }) => {
    const text = JSON.stringify({ format: 1, game: 'escape', map: ['P.E', '...', '...'] })
    await drop(page, file('mine.json', text))
    await expect(button(page, 'Play mine.json')).toBeFocused()
    await page.keyboard.press('Enter')
    await atTurn(page, 0)()
  })
})

test.describe('Escape', () => {
  /** Repeats are dropped while the host is busy, so this goes on until they have had their effect. */
  async function holdRight(page, turns) {
    const repeat = async () => {
      await page.keyboard.down('ArrowRight')
      return turn(page).textContent()
    }
    await expect.poll(repeat, { intervals: [150] }).toBe(String(turns))
    await hold(page, 'ArrowRight', () => undefined)
  }

  for (const [number, harm, turns] of [
    [2, 'a guard’s next cell', 2],
    [5, 'spikes', 1],
  ]) {
    test(`a held key stops short of ${harm}, and a fresh press goes on`, async ({ page }) => {
      await playEscape(page).click()
      await room(page, number).click()
      await atTurn(page, 0)()
      await holdRight(page, turns)
      await expectSavedTurn(page, turns)
      await move(page, 'ArrowRight')
    })
  }

  test('the number pad’s arrows move, with Num Lock on or off', async ({ page }) => {
    await startSeed(page, 'moss')
    for (const [code, key, at] of [
      ['Numpad6', 'ArrowRight', '0,1'],
      ['Numpad2', '2', '1,1'],
      ['Numpad4', '4', '1,0'],
      ['Numpad8', 'ArrowUp', '0,0'],
    ]) {
      await page.locator('body').dispatchEvent('keydown', { code, key })
      await expectAt(page, 'player', at)
    }
  })

  test('Space and Enter do what the hints say, though a button had the focus', async ({ page }) => {
    await startSeed(page, 'rain')
    await move(page, 'ArrowRight')
    await button(page, 'Help').focus()
    await move(page, 'Space', ...FOUR_RIGHT_FOUR_DOWN.slice(2))
    await expect(button(page, 'Play again Enter')).toBeVisible()
    await expect(button(page, 'Help')).not.toBeFocused()
    await button(page, /^Review/).focus()
    await expect(button(page, 'Play again')).toBeVisible()
    await button(page, /^Review/).blur()
    await page.keyboard.press('Enter')
    await atTurn(page, 0)()
  })

  test('a held or hasty Esc does not close the question that it asked', async ({ page }) => {
    await startSeed(page, 'moss')
    for (const slip of [hold, pressTwice]) {
      await slip(page, 'Escape', shown(dialog(page)))
      await expect(dialog(page)).toBeVisible()
      await button(page, 'Keep playing').click()
    }
  })

  test.describe('with motion', () => {
    test.use(WITH_MOTION)

    test('Enter shows an end card that is still on its way, and only then acts on it', async ({
      page,
    }) => {
      await startSeed(page, 'elm')
      await page.evaluate(() => {
        const sheet = new CSSStyleSheet()
        sheet.replaceSync('section { animation-play-state: paused !important }')
        document.adoptedStyleSheets = [sheet]
      })
      await move(page, ...FOUR_RIGHT_FOUR_DOWN)
      await expect(page.getByText('You fell')).toBeHidden()
      await pressTwice(page, 'Enter', shown(region(page, 'You fell')))
      await pause(page)
      await atTurn(page, 8)()
      await page.keyboard.press('Enter')
      await atTurn(page, 0)()
    })
  })
})

test.describe('the labyrinth', () => {
  const { steps } = script(careful, 'mage', 'ember')
  const kill = steps.findIndex(({ events }) => events.some(({ type }) => type === 'slain'))

  async function playUntil(page, count) {
    await setOut(page, 'ember', 'Mage')
    for (const step of steps.slice(0, count)) await perform(page, step)
  }

  test('a double click on Play picks no class, and the name is typed at once', async ({ page }) => {
    const mage = button(page, /^Mage/)
    await doubleClick(button(card(page), 'Play'), shown(mage), mage)
    await page.keyboard.type('Nam1q')
    await pressTwice(page, 'Enter', () => expect(button(page, /^Warrior/)).toBeFocused())
    await page.keyboard.press('3')
    await expect(page.getByRole('meter', { name: 'Nam1q’s health' })).toBeVisible()
    await expect(region(page, 'Character')).toContainText('Rogue')
  })

  test('the Enter that starts a game, if held, does not skip the name', async ({ page }) => {
    await button(card(page), 'Play').focus()
    await hold(page, 'Enter', shown(region(page, 'The story')))
    await expect(page.getByLabel('Your name')).toBeFocused()
  })

  test('a new hero is on turn 0, and the log agrees', async ({ page }) => {
    await openGate(page, 'ember')
    await button(page, /^Mage/).click()
    await expect(region(page, 'Log').getByRole('img')).toHaveAccessibleName('Turn 0')
    await expect(page.getByTestId('spoken')).toHaveText(/health.*Turn 0\.$/)
    await move(page, 'ArrowRight')
    await button(page, 'Games').click()
    await expect(card(page)).toContainText('turn 1')
  })

  test('a double click on a door or the map walks one room', async ({ page }) => {
    await setOut(page, 'ember', 'Mage')
    await doubleClick(button(page, /^east/), atTurn(page, 1), button(page, /^west/))
    const onTheMap = (at) => button(region(page, 'Map'), new RegExp(`at ${at}$`))
    await doubleClick(onTheMap('0,1'), atTurn(page, 2), onTheMap('0,2'))
    await expectSavedTurn(page, 2)
  })

  const attacks = {
    key: (page) => page.keyboard.press('1'),
    gamepad: (page) => press(page, 'A'),
    async mouse(page, count) {
      await page.getByRole('group', { name: 'Choices' }).getByRole('button').first().hover()
      await page.mouse.down({ clickCount: count })
      await page.mouse.up({ clickCount: count })
    },
  }
  for (const [device, attack] of Object.entries(attacks)) {
    test(`hammering by ${device} attacks at once, and stops at the kill`, async ({ page }) => {
      await playUntil(page, kill - 1)
      if (device === 'gamepad') await plugIn(page)
      await inHaste(page, async () => {
        for (const count of [1, 2]) {
          await attack(page, count)
          await atTurn(page, kill - 1 + count)()
        }
        await expect(button(page, /^Equip Bone Armor/)).toBeVisible()
        for (const count of [3, 4]) await attack(page, count)
      })
      await expectSavedTurn(page, kill + 1)
    })
  }

  test('a double 3 opens the pack and leaves the armour on', async ({ page }) => {
    const fight = steps.findIndex(({ view }) => view.enemy?.kind === 'goblin')
    await playUntil(page, fight)
    await pressTwice(page, '3', shown(button(page, 'Unequip Bone Armor 3')))
    await expectSavedTurn(page, fight)
    await page.keyboard.press('3')
    await pause(page)
    await move(page, '3')
  })

  test('a double click drinks one potion of two', async ({ page }) => {
    await setOut(page, 'ember', 'Mage')
    // The treasury's potions, then a fight in which the skeleton is given time to strike.
    await move(page, 'ArrowRight', '1', 'ArrowDown')
    const health = page.getByRole('meter', { name: 'Hero’s health' })
    const fighting = () => page.getByTestId('intent').isVisible()
    while (Number(await health.getAttribute('aria-valuenow')) > 55)
      await move(page, (await fighting()) ? '4' : 'ArrowDown')
    while (await fighting()) await move(page, '4')
    const next = Number(await turn(page).textContent()) + 1
    await page.keyboard.press('i')
    await doubleClick(button(page, /^Drink/), atTurn(page, next))
    await expectSavedTurn(page, next)
    await page.keyboard.press('i')
    await expect(button(page, /^Drink/)).toBeVisible()
  })

  test('a double click or a double key in the pack uses it once', async ({ page }) => {
    await playUntil(page, kill + 1)
    await page.keyboard.press('i')
    await doubleClick(button(dialog(page), /^Equip/), atTurn(page, kill + 2))
    await pressTwice(page, '1', atTurn(page, kill + 3))
    await expectSavedTurn(page, kill + 3)
  })

  test('no slip gives up a hero who has won, and the ending can be watched again', async ({
    page,
  }) => {
    test.slow()
    await keepEndingOpen(page)
    await playUntil(page, steps.length)
    const victory = shown(region(page, 'Victory!'))
    await doubleClick(button(page, /^Skip/), victory, button(page, 'New hero'))
    for (const slip of [hold, pressTwice]) {
      await button(page, 'Watch the ending').click()
      await expect(region(page, 'The ending')).toContainText('Ignarax rears up')
      await slip(page, 'Enter', victory)
    }
    await page.keyboard.press('r')
    await expectSavedTurn(page, steps.length)
    await expect(button(page, /^Descend/)).toBeVisible()
  })
})

test('a double click on Delete does not reach the card beneath the dialog', async ({ page }) => {
  await button(page, 'Players').click()
  await button(page, 'New player').click()
  await page.getByLabel('Name').fill('Ana')
  await page.keyboard.press('Enter')
  await button(page, /^Ana is playing/).click()
  await button(page, 'Edit Ana').click()
  await doubleClick(button(page, 'Delete'), gone(dialog(page)), button(page, 'New player'))
  await expect(button(page, 'Deleted (1)')).toBeVisible()
  await expect(dialog(page)).toBeHidden()
})

test('a held key neither binds itself nor closes the settings behind its dialog', async ({
  page,
}) => {
  const settings = await openSettings(page)
  await button(settings, 'Keys').click()
  const undo = settings.getByRole('group', { name: 'Undo', exact: true })
  await button(undo, 'Change Z').focus()
  await hold(settings, 'Enter', shown(dialog(settings)))
  await hold(settings, 'Escape', gone(dialog(settings)))
  await expect(button(undo, 'Change Z')).toBeFocused()
})

test('a character that is typed with Ctrl+Alt is left for the browser to type', async ({
  page,
}) => {
  await openStriker(page)
  const stroke = { code: 'Backslash', key: '\\', keyCode: 220, ctrlKey: true, altKey: true }
  const typed = await editor(page).evaluate(
    (field, stroke) =>
      field.dispatchEvent(
        new KeyboardEvent('keydown', {
          ...stroke,
          bubbles: true,
          cancelable: true,
          composed: true,
        }),
      ),
    stroke,
  )
  expect(typed).toBe(true)
})
