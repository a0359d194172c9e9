import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fixture } from '../support/folders'
import { expectAt, FOUR_RIGHT_FOUR_DOWN, move, startSeed } from './escape'
import { download, drop } from './files'
import { button, expect, test } from './fixture'
import { expectPresentable } from './looks'
import { file, pick, step } from './striker'

const golden = (name) => file(name, readFileSync(fixture('golden', `${name}.jsonl`)))
const timeline = (page) => page.getByRole('slider', { name: 'Timeline' })

test('a game is listed, watched both ways, exported and opened again', async ({
  page,
  dataFolder,
}) => {
  await startSeed(page, 'moss')
  await move(page, ...FOUR_RIGHT_FOUR_DOWN)
  await button(page, 'Games').click()
  await button(page, 'History').click()
  await expect(page.getByRole('row').nth(1)).toHaveText(/Escape.*Won\s+8\s*moss/s)
  await expect(button(page, /^Escape/)).toHaveText(/1 game, 8 turns\s+1 won/)
  await expectPresentable(page, 'history')

  await button(page, 'Watch').click()
  await expectAt(page, 'player', '0,0')
  await button(page, 'Play').click()
  await expect(step(page)).toHaveText(/^Turn [2-8]/)
  await timeline(page).press('End')
  await expectAt(page, 'player', '4,4')
  await button(page, 'Back').click()
  await expect(step(page)).toHaveText('Turn 7 of 8')
  await expectAt(page, 'player', '3,4')
  await expectPresentable(page, 'escape-replay')
  await button(page, 'History').click()
  await expect(button(page, 'Watch')).toBeFocused()

  const replay = await download(page, 'Export…')
  expect(replay.name).toBe('escape-moss.turnstone')
  await button(page, 'Open a replay…').click()
  await pick(page, 'Choose a file…', { ...replay, buffer: replay.buffer.subarray(0, -4) })
  await expect(page.getByRole('alert')).toContainText('line 9: This line is cut short')
  const big = join(dataFolder, 'big.turnstone')
  writeFileSync(big, Buffer.alloc(33 * 1024 * 1024))
  await pick(page, 'Choose a file…', big)
  await expect(page.getByRole('alert')).toContainText('32 MB at most')
  await pick(page, 'Choose a file…', replay)
  await expect(step(page)).toHaveText('Turn 0 of 8')
})

test('a long replay is dropped on the window, and can be dragged to its end', async ({ page }) => {
  await drop(page, golden('labyrinth-floor-4'))
  await expect(step(page)).toHaveText('Turn 0 of 151')
  await timeline(page).press('End')
  await expect(page.getByRole('img', { name: 'Turn 151' })).toBeVisible()
  await timeline(page).fill('20')
  await expect(page.getByRole('img', { name: 'Turn 20' })).toBeVisible()
  await expectPresentable(page, 'labyrinth-replay')
  await button(page, 'Close the replay').click()
  await expect(page.getByRole('article', { name: 'Escape' })).toContainText('No games finished')
})
