import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fixture } from '../support/folders'
import { solution } from '../support/striker'
import { download, drop } from './files'
import { button, expect, test } from './fixture'
import { expectPresentable } from './looks'
import {
  editor,
  expectCode,
  file,
  litLine,
  openStriker,
  paste,
  pick,
  runToEnd,
  restore,
} from './striker'

const ANA = file('Ana.turnstone-profile', readFileSync(fixture('format-1.turnstone-profile')))

async function add(page, name) {
  await button(page, 'New player').click()
  await page.getByLabel('Name').fill(name)
  await page.keyboard.press('Enter')
}

async function openPlayers(page) {
  await button(page, 'Games').click()
  await page.getByTestId('player').click()
}

test('two pupils share a computer, and see nothing of each other', async ({ launch }) => {
  const first = await launch()
  let { page } = first
  await button(page, 'Players').click()
  await add(page, 'Ana')
  await page.getByTestId('player').click()
  await add(page, 'ana')
  await expect(page.getByRole('alert')).toHaveText('Ana is here already.')
  await expectPresentable(page, 'new-player')
  await page.keyboard.press('Escape')
  await add(page, '<b>Ben')
  await button(page, /<b>Ben\s*is playing/).click()
  await button(page, 'Ana').click()
  await openStriker(page)
  await paste(page, 'secret()')
  await openPlayers(page)
  await expectPresentable(page, 'players')

  await button(page, '<b>Ben').click()
  await openStriker(page)
  await editor(page).press('ControlOrMeta+z')
  await expect(editor(page)).not.toContainText('secret')
  await first.quit()

  page = (await launch()).page
  await expect(page.getByRole('heading', { name: 'Who is playing?' })).toBeVisible()
  await button(page, 'Edit Ana').click()
  await expectPresentable(page, 'edit-player')
  await button(page, 'Delete').click()
  await button(page, 'Deleted (1)').click()
  await expectPresentable(page, 'deleted-players')
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(
    /0 games, 1 program.*Erase in 30 days/s,
  )
  await expect(button(page, /^Erase/)).toHaveCount(0)
  await button(page, 'Restore Ana').click()
  await button(page, 'Edit Ana').click()
  await page.getByLabel('Name').fill('Ana B')
  await button(page, 'Rename').click()
  await button(page, 'Ana B').click()
  await button(page, 'Keep coding').click()
  await expectCode(page, 'secret()')
})

test('a teacher reads exported profiles as a table, opens the code, and saves a CSV', async ({
  launch,
  dataFolder,
}) => {
  const pupil = (await launch(join(dataFolder, 'home'))).page
  await openStriker(pupil)
  await paste(pupil, solution(1))
  await runToEnd(pupil)
  await openPlayers(pupil)
  await button(pupil, 'Edit Player').click()
  await pupil.getByLabel('Name').fill('=1+1')
  await button(pupil, 'Rename').click()
  await button(pupil, 'Edit =1+1').click()
  const exported = await download(pupil, 'Export…')

  const { page } = await launch()
  await button(page, 'The class').click()
  await button(page, 'Marks').click()
  await pick(page, 'Add files…', [ANA, file('notes.txt', 'hello'), exported])
  await expect(page.getByRole('rowheader')).toHaveText(['=1+1', 'Ana'])
  const [heading, first, second] = String((await download(page, 'Export as CSV…')).buffer).split(
    '\r\n',
  )
  expect(heading).toMatch(/^\uFEFF"Pupil","striker\/1 First touch",/)
  expect(first).toMatch(/^"'=1\+1",3,("",)+1,3,"",1,0,"[\d-]+",".*profile",""$/)
  expect(second).toMatch(/^"Ana",0,("",)+0,0,"striker\/1","","","","Ana.turnstone-profile",""$/)

  await button(page, 'Ana, First touch: 0 of 3 stars').click()
  await expect(litLine(page)).toHaveText('moveRight() // é')
  await expect(page.getByRole('navigation', { name: 'Levels' })).toBeHidden()
  await button(page, 'Class').click()
  await expect(page.getByRole('rowheader')).toHaveCount(2)
  await page.getByLabel('Pupils').selectOption('computer')
  await expect(page.getByRole('rowheader')).toHaveText(['Player'])
})

test('a dropped profile is imported, and a second copy asks first', async ({ page }) => {
  await drop(page, ANA)
  await button(page, 'Import Ana.turnstone-profile').click()
  await button(page, 'Done').click()
  await pick(page, 'Import…', [ANA, ANA])
  await expectPresentable(page, 'import')
  await button(page, 'Skip').click()
  await expect(page.getByRole('status')).toContainText('Ana was skipped.')
  await button(page, 'Keep both').click()
  await button(page, 'Done').click()
  await button(page, 'Ana 2').click()
  await expect(page.getByRole('article', { name: 'Escape' })).toContainText('Won 1 of 1')
})

test('each dropped file is taken, or gets a line that says what to do with it', async ({
  page,
}) => {
  const profile = (player) =>
    file(`${player}.json`, JSON.stringify({ format: 1, player, files: {} }))
  await drop(page, ANA, profile('Ben'), file('7B.zip', 'PK'), file('dodge.js', 'moveUp()'))
  await drop(page, file('week-3.json', '{ "format": 1, "game": "striker" }'), profile('Cy'))
  await expect(page.getByRole('alert').locator('p')).toHaveText([
    /7B\.zip is a zip\. .*open The class/,
    /dodge\.js is a program\. .*open its level/,
    /week-3\.json is a level for programs\. .*turnstone run/,
  ])
  await expect(page.getByRole('button', { name: /^Play .*\./ })).toHaveCount(0)
  await expectPresentable(page, 'dropped-files')
  await button(page, 'Import 3 profiles').click()
  await expect(page.getByRole('status').locator('p')).toHaveText(
    ['Ana', 'Ben', 'Cy'].map((name) => `${name} has been imported.`),
  )
  await button(page, 'Done').click()
  await expect(page.getByRole('alert')).toContainText('7B.zip')
})

test('Esc at a clash of names skips one file, and Keep all answers for the rest', async ({
  page,
}) => {
  await drop(page, ...Array(5).fill(ANA))
  await button(page, 'Import 5 profiles').click()
  await expect(button(page, 'Keep both')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('status')).toContainText('Ana was skipped.')
  await expect(button(page, 'Keep both')).toBeFocused()
  await expectPresentable(page, 'import-clash')
  await button(page, 'Keep all').click()
  await expect(page.getByRole('status').locator('p')).toHaveText([
    'Ana has been imported.',
    'Ana was skipped.',
    ...[2, 3, 4].map((number) => `Ana ${number} has been imported.`),
  ])
  await expect(button(page, 'Done')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('the first release’s pupils are all there, and one deleted long ago can be erased', async ({
  launch,
  dataFolder,
}) => {
  cpSync(fixture('release-1', 'saves'), join(dataFolder, 'saves'), { recursive: true })
  const profiles = join(dataFolder, 'saves', 'profiles')
  const card = { format: 1, name: 'Deleted C', deleted: true, deletedAt: '2020-01-01T00:00:00Z' }
  writeFileSync(
    join(profiles, readdirSync(profiles).sort()[2], 'profile.json'),
    JSON.stringify(card),
  )

  const { page } = await launch()
  await button(page, 'Deleted (1)').click()
  await button(page, /^Erase/).click()
  await expectPresentable(page, 'erase-player')
  await button(page.getByRole('dialog', { name: 'Erase for good?' }), 'Erase').click()
  await expect(button(page, /^Deleted/)).toBeHidden()
  await expect.poll(() => readdirSync(profiles)).toHaveLength(2)

  await expect(button(page, 'Élève B')).toBeVisible()
  await button(page, 'Pupil A').click()
  await expect(page.getByRole('article', { name: 'Striker' })).toContainText('18 of 144 stars')
  await button(page, 'Keep coding').click()
  await expectCode(page, 'moveRight(); // unfinished, café\n')
  await restore(page, 'Before Reset or Open')
  await expectCode(page, 'wait();\n')
})

test('a dropped folder is told where it goes', async ({ page, dataFolder }) => {
  // Only a drop from the system can hold a folder.
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files: [join(dataFolder, 'saves')], dragOperationsMask: 1 }
  await expect(page.getByRole('article', { name: 'Escape' })).toBeVisible()
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  await expect(page.getByRole('alert')).toHaveText(/^saves is a folder\. .*open The class/)
})
