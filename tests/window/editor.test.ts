import { download, drop } from './files'
import { button, expect, test, WEB_TOO } from './fixture'
import { expectPresentable, expectTappable } from './looks'
import { clickAll, expectCode, paste, pick, result, runToEnd } from './striker'

const map = (page) => page.getByRole('application', { name: 'Map to paint' })
const check = (page) => page.getByRole('region', { name: 'Check' })

async function centreOf(page, [row, column]) {
  const [rows, columns] = (await map(page).getAttribute('data-size')).split('x').map(Number)
  const { x, y, width, height } = await map(page).boundingBox()
  return { x: x + ((column + 0.5) * width) / columns, y: y + ((row + 0.5) * height) / rows }
}

/** Drags in one quick movement, so the cells between the two get no event of their own. */
async function paint(page, piece, from, to = from) {
  await button(page, piece).click()
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)]
  await page.mouse.move(start.x, start.y)
  await page.mouse.down()
  await page.mouse.move(end.x, end.y)
  await page.mouse.up()
}

async function savePack(page) {
  await button(page, 'Save for pupils…').click()
  const saved = await download(page, 'Save the file')
  return { saved, levels: JSON.parse(saved.buffer).levels }
}

test(
  'a teacher draws, proves, words and solves a level, and a pupil passes it',
  WEB_TOO,
  async ({ page }) => {
    await clickAll(page, 'Level editor', 'New Striker level')
    await page.getByLabel('Level title').fill('The wall')
    await paint(page, 'Defender', [0, 2], [4, 2])
    await expect(check(page)).toContainText('There is no way to score')
    await button(page, 'Undo').click()
    await expect(check(page)).toContainText('It can be scored')

    await paint(page, 'Defender', [2, 2])
    await button(page, 'Add a kick-off').click()
    await paint(page, 'Cone', [0, 4])
    await expect(check(page)).toContainText('One fixed list of 7 moves passes them all')

    await button(page, 'Words').click()
    await page.getByLabel('Task').fill('Go <b>round</b> it.')
    await button(page, 'Add a hint').click()
    await page.getByLabel('Hint 1', { exact: true }).fill('Up first.')
    await clickAll(page, 'Solution', 'Write the starter code', 'moveUp()')
    await button(page, 'Editor').click()

    await clickAll(page, 'Try it as a pupil', 'Let’s go', 'Hint')
    await expect(page.getByRole('region', { name: 'Task' })).toContainText(
      'Go <b>round</b> it. Hint 1 of 1. Up first.',
    )
    const solution = 'moveUp();\nfor (let i = 0; i < 5; i++) moveRight();\nshootBall();'
    await paste(page, solution)
    await runToEnd(page)
    await button(page, 'Keep this as my solution').click()
    await expect(check(page)).toContainText('sets par at 4 statements')

    await page.reload()
    const { saved, levels } = await savePack(page)
    expect(saved.name).toBe('My-levels.turnstone-pack')
    expect(levels).toMatchObject([{ title: 'The wall', par: 4, pitches: { length: 2 } }])
    expect(String(saved.buffer)).not.toContain('i < 5')

    await drop(page, saved)
    await clickAll(page, `Add ${saved.name}`, 'Code The wall', 'Let’s go')
    await expectCode(page, levels[0].starter)
    await paste(page, solution)
    await runToEnd(page)
    await expect(result(page)).toContainText('Goal!')
    await button(page, 'Pack').click()
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible()
  },
)

test('a room is drawn by keyboard, played, programmed, and kept out of the file while it is shut', async ({
  page,
}) => {
  await clickAll(page, 'Level editor', 'New Escape room')
  await expect(check(page)).toContainText('Par is 10 turns')
  await map(page).focus()
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await type('ArrowRight', 'ArrowRight', 'e', 'ArrowLeft', 'w', ...Array(4).fill('Shift+ArrowDown'))
  await expect(check(page)).toContainText('walls shut the exit off')

  await clickAll(page, 'Pack', 'Save for pupils…')
  await expect(page.getByRole('dialog')).toContainText('Mend the levels')
  await expect(button(page, 'Save the file')).toBeDisabled()
  await button(page, 'Edit 1. My room').click()
  await map(page).focus()
  await type('ArrowRight', 'ArrowDown', 'Delete')
  await expect(check(page)).toContainText('A shortest solution: ↓ → → ↑')
  await type('t')
  await expect(check(page)).toContainText('The circle gate needs a circle plate')
  await type('ControlOrMeta+z')
  await expect(check(page)).toContainText('Par is 4 turns')

  await button(page, 'Try it as a pupil').click()
  await expect(page.getByTestId('par')).toContainText('4')
  await clickAll(page, 'Code', 'Let’s go')
  await paste(page, 'moveDown(); moveRight(); moveRight(); moveUp();')
  await runToEnd(page)
  await expect(result(page)).toContainText('Escaped!')

  await clickAll(page, 'Editor', 'Undo')
  await expect(check(page)).toContainText('walls shut the exit off')
})

test('a pack is ordered, a deleted level comes back, and its file opens for editing', async ({
  page,
}) => {
  await clickAll(page, 'Level editor', 'Start from a built-in level…', /First touch$/)
  await clickAll(
    page,
    'Solution',
    'Use the list of moves that was found',
    'Pack',
    'New Escape room',
    'Pack',
  )
  await clickAll(page, 'Move level 2 earlier', 'Delete level 2', 'Undo', 'Save for pupils…')
  await page.getByLabel('Include my solutions').check()
  const saved = await download(page, 'Save the file')
  expect(JSON.parse(saved.buffer).levels).toMatchObject([
    { title: 'My room', par: 10 },
    { title: 'First touch', solution: expect.stringContaining('shootBall') },
  ])

  await clickAll(page, 'Delete pack', 'Delete')
  await expect(button(page, 'Save for pupils…')).toBeDisabled()
  await pick(page, 'Edit a file…', saved)
  await button(page, /First touch$/).click()
  await expect(check(page)).toContainText('sets par at 6 statements')

  await clickAll(page, 'Solution', 'Change my solution')
  await page.getByLabel('Language').selectOption('python')
  await expect(button(page, 'move_right()')).toBeVisible()
  await page.getByLabel('Language').selectOption('blocks')
  await expect(page.locator('.blocklyText', { hasText: /shoot/i }).first()).toBeVisible()
  await runToEnd(page)
  await expect(result(page)).toContainText('Goal!')
  await expectTappable(page, 'editor-trial')
})

test('a finger paints, and the editor’s screens fit', async ({ page }) => {
  test.slow()
  const expectFit = async (name) => {
    await expectPresentable(page, `editor-${name}`)
    await expectTappable(page, `editor-${name}`)
  }
  await clickAll(page, 'Level editor', 'Start from a built-in level…')
  await expectTappable(page, 'editor-copy')
  await button(page, 'Pick your moment').click()
  await expect(check(page)).toContainText('can be scored')
  await expectFit('pitch')
  await button(page, 'Commands').click()
  await expectFit('commands')

  await clickAll(page, 'Pack', 'New Escape room')
  await paint(page, 'Guard', [2, 3])
  await button(page, 'Wall').click()
  const session = await page.context().newCDPSession(page)
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints })
  await touch('touchStart', await centreOf(page, [0, 1]))
  await touch('touchMove', await centreOf(page, [4, 1]))
  await touch('touchEnd')
  await expect(check(page)).toContainText('walls shut the exit off')
  await expectFit('room')
  await button(page, 'Words and rules').click()
  await expectTappable(page, 'editor-rules')
  await button(page, 'Pack').click()
  await expectFit('pack')
  await button(page, 'Save for pupils…').click()
  await expect(page.getByRole('dialog')).toContainText('Mend the levels')
  await expectTappable(page, 'editor-export')
})
