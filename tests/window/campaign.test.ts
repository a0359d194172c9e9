import {
  close,
  expectAt,
  expectSize,
  fill,
  FOUR_RIGHT_FOUR_DOWN,
  move,
  piece,
  startSeed,
  turn,
} from './escape'
import { button, expect, openSettings, test, WEB_TOO } from './fixture'
import { expectPresentable } from './looks'

const ARROWS = { n: 'ArrowUp', e: 'ArrowRight', s: 'ArrowDown', w: 'ArrowLeft' }
const walk = (page, letters) => move(page, ...Array.from(letters, (letter) => ARROWS[letter]))
const WAY_OUT = 'ewnneswseeeseeenwwsnwnnwwssesenewnswwnnensesseeenn'
const openRooms = (page) => button(page.getByRole('article', { name: 'Escape' }), 'Play').click()
async function openRoom(page, chapter, title) {
  await button(page, new RegExp(chapter)).click()
  await button(page, new RegExp(title)).click()
  await expect(turn(page)).toHaveText('0')
}
const roomFile = (map, fields) =>
  JSON.stringify({
    format: 1,
    game: 'escape',
    title: '<i>Mine</i>',
    map: map.split(' '),
    ...fields,
  })

test('a room is lost, undone, won with three stars, and leads to the next', async ({ page }) => {
  await openRooms(page)
  await expect(button(page, /stars The Cell/)).toBeFocused()
  await expectPresentable(page, 'rooms')
  await button(page, /Patience/).click()
  await expect(turn(page)).toHaveText('0')
  await walk(page, 'ee')
  await expect(page.locator('[data-danger]')).toHaveAttribute('data-danger', '2,3')
  await walk(page, 'e')
  await expect(page.getByRole('heading', { name: 'You fell' })).toBeVisible()
  await expectPresentable(page, 'escape-lost')
  await page.keyboard.press('z')
  await expect(turn(page)).toHaveText('2')
  await page.keyboard.press('r')
  await expect(turn(page)).toHaveText('0')
  await walk(page, 'eeneeee')
  await expect(page.getByRole('list', { name: 'Stars' })).toHaveText(/Earned.*Earned.*Earned/)
  await expectPresentable(page, 'escape-stars')

  await page.keyboard.press('Enter')
  await expect(page.getByText('Passing in the Dark')).toBeVisible()
  await button(page, 'Rooms').click()
  await expect(button(page, /Patience/).getByRole('img')).toHaveAccessibleName('3 of 3 stars')
  await openRoom(page, 'The Kennels', 'The Last Door')
  await page.keyboard.press('h')
  await button(page, /Show a move/).click()
  await expect(page.getByRole('region', { name: 'Advice' })).toContainText('100%')
  await expectPresentable(page, 'escape-advice')
})

test('a stuck player is nudged, told when hope is gone, and only then shown a move', async ({
  page,
}) => {
  await openRooms(page)
  await openRoom(page, 'The Storeroom', 'Heavy Going')
  await expect(page.getByTestId('seed')).toBeHidden()
  await walk(page, 'ee')
  await expectAt(page, 'crate', '1,3')

  const advice = page.getByRole('region', { name: 'Advice' })
  await page.keyboard.press('h')
  await expect(advice).toContainText(/can still be won.*come at it from the side/s)
  await expect(page.locator('.advised')).toHaveCount(0)
  await expectPresentable(page, 'escape-nudge')
  await walk(page, 'eew')
  await expect(advice).toContainText('can no longer be won. Undo 2 turns')
  await page.keyboard.press('z')
  await expect(advice).toContainText('Undo 1 turn,')
  await page.keyboard.press('z')
  await expectAt(page, 'crate', '1,4')
  await button(page, /Show a move/).click()
  await expect(advice).toContainText(/Step (north|south)/)
  await page.keyboard.press('h')
  await expect(advice).toBeHidden()
})

test('the last room leads outside', async ({ page }) => {
  await openRooms(page)
  await openRoom(page, 'The Summit', 'Daylight')
  await walk(page, WAY_OUT)
  await expect(piece(page, 'hunter')).toHaveCount(0)
  await button(page, /Step outside/).click()
  await expect(page.getByRole('dialog', { name: 'You are free' })).toContainText('3 of 162 stars')
  await expectPresentable(page, 'escape-ending')
  await button(page.getByRole('dialog'), 'All rooms').click()
  await expect(button(page, /The Summit\s+1\/6/)).toBeVisible()
})

test('advice starts off, asks before it costs the record, and names its horizon', async ({
  page,
}) => {
  await startSeed(page, 'moss')
  await page.keyboard.press('o')
  await expect(page.locator('[data-danger]')).toHaveCount(0)
  await page.keyboard.press('h')
  await expect(page.getByRole('dialog')).toContainText('does not count as a win')
  await expectPresentable(page, 'cost-of-advice')
  await button(page, 'Do without').click()
  await expect(page.getByRole('region', { name: 'Advice' })).toBeHidden()
  await page.keyboard.press('h')
  await button(page, 'Use it anyway').click()
  await expect(page.getByRole('region', { name: 'Advice' })).toContainText(
    />99%\s*to escape within 30 turns/,
  )
  await move(page, ...FOUR_RIGHT_FOUR_DOWN)
  await expect(page.getByText('this game sets no record')).toBeVisible()
  await button(page, /Same seed/).click()
  await expect(turn(page)).toHaveText('0')
  await expect(page.getByText('No record.')).toBeVisible()
  await expectPresentable(page, 'no-record')
})

test('a room that is too large for advice says so, and asks for no record', async ({ page }) => {
  const settings = await openSettings(page)
  await button(settings, 'Great hall').click()
  await expectSize(settings, '12x16')
  await close(settings)
  await startSeed(page, 'moss')
  await page.keyboard.press('h')
  await expect(page.getByRole('dialog')).toContainText('too large for exact odds')
  await expect(button(page, 'Use it anyway')).toBeHidden()
  await button(page, 'Close').click()
  await move(page, 'ArrowRight')
  await page.keyboard.press('z')
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Undo costs this game’s record')
})

test('a review opens on the move that cost most', async ({ page }) => {
  await startSeed(page, 'mist')
  await move(page, ...FOUR_RIGHT_FOUR_DOWN.slice(0, 4))
  await page.keyboard.press('v')
  const review = page.getByRole('dialog', { name: 'Review' })
  await expect(review).toContainText(
    /Turn 4: the move that cost most.*You went east.*Bad luck cut that to 0%/s,
  )
  await review.getByRole('slider').fill('0')
  await expect(review.getByRole('heading', { level: 3 })).toHaveText('Turn 1')
  await button(review, 'Costliest move').click()
  await expect(review).toContainText('Turn 4')
  await expectPresentable(page, 'review')
})

test('the settings say how hard they are, or that they are too large to tell', async ({ page }) => {
  const settings = await openSettings(page)
  await expect(settings.getByTestId('difficulty')).toHaveText('Best play wins 97% within 12 turns.')
  await fill(settings, { Rows: 30 })
  await expect(settings.getByTestId('difficulty')).toHaveText('Too large for exact odds.')
})

test(
  'the daily and an endless room open, and a new game takes neither’s seed',
  WEB_TOO,
  async ({ page }) => {
    await openRooms(page)
    await page.getByLabel('Seed for an endless room').fill('oak')
    await button(page, 'Hard').click()
    await expect(page.getByTestId('seed')).toHaveText('oak')
    await button(page, 'Rooms').click()
    await button(page, 'Play today’s room').click()
    await expect(page.getByTestId('seed')).toHaveText(/^\d{4}-\d\d-\d\d$/)
    await page.keyboard.press('n')
    await button(page, 'Start').click()
    await expect(page.getByTestId('seed')).toHaveText(/^[a-z]+-[a-z]+-\d+$/)
  },
)

test('a room file is picked or dropped, and a wrong or unwinnable one says why', async ({
  page,
}) => {
  await openRooms(page)
  await button(page, 'Open a room file…').click()
  const complaints = {
    [roomFile('P?E ... ...')]: /mine\.json, line 1, column \d+: "\?" is not a tile/,
    [roomFile('P#E .#. .#.')]: 'cannot be won: walls shut the exit off',
    [' '.repeat(2_000_000)]: 'may be 1 MB at most',
  }
  for (const [text, complaint] of Object.entries(complaints)) {
    const chooser = page.waitForEvent('filechooser')
    await button(page, 'Choose a file…').click()
    await (
      await chooser
    ).setFiles({ name: 'mine.json', mimeType: 'text/plain', buffer: Buffer.from(text) })
    await expect(page.getByRole('alert')).toContainText(complaint)
  }
  await expectPresentable(page, 'open-file')

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([text], 'dropped'))
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    )
  }, roomFile('PKDE #### ####'))
  await button(page, 'Play dropped').click()
  await expectSize(page, '3x4')
  await expect(page.getByText('<i>Mine</i>')).toBeVisible()
  await expect(page.getByText('Par 3')).toBeVisible()
  await walk(page, 'eee')
  await expectAt(page, 'player', '0,3')
})

test('a room file with no par says why', async ({ page }) => {
  await openRooms(page)
  await button(page, 'Open a room file…').click()
  const enemies = [{ kind: 'monster', at: [0, 3], heading: 'W' }]
  const buffer = Buffer.from(roomFile('P..E #### ####', { torch: 3, enemies }))
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Choose a file…').click()
  await (await chooser).setFiles({ name: 'mine.json', mimeType: 'text/plain', buffer })
  await expect(
    page.getByText(/^No par\. .* [\d.]+% within 3 turns, and par needs 90%/),
  ).toBeVisible()
  await expectPresentable(page, 'no-par')
})

test('the daily room changes at midnight while the room map is open', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-01T23:59:59')
  await openRooms(page)
  await expect(page.getByText('One room for 2027-03-01')).toBeVisible()
  await page.clock.setFixedTime('2027-03-02T00:00:01')
  await expect(page.getByText('One room for 2027-03-02')).toBeVisible()
  await button(page, 'Play today’s room').click()
  await expect(page.getByTestId('seed')).toHaveText('2027-03-02')
})
