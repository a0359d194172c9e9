import { readdirSync, writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { inProfile } from '../../tests/support/folders'
import { openHost } from '../../tests/support/host'
import { scratchFolder } from '../../tests/support/scratch'

const LEVEL = { game: 'striker', level: 'striker/1' }
const PROGRAM = 'moveRight()\nmoveRight()\nmoveUp()\nshootBall()\n'

const historyOf = async (app, level = LEVEL.level) =>
  (await app.ask('programVersions', { ...LEVEL, level })).versions.map(({ cause, code }) => [
    cause,
    code,
  ])

async function typed(folder = scratchFolder()) {
  const app = await openHost(folder)
  await app.write(PROGRAM)
  return app
}

it('keeps what each of Reset, Open, an example and a restore replaces, across launches', async () => {
  const folder = scratchFolder()
  const app = await typed(folder)
  await app.write('', { cause: 'reset' })
  await app.write('opened()', { cause: 'open' })
  await app.write('example()', { cause: 'example' })
  await app.close()
  const again = await openHost(folder)
  await again.write(PROGRAM, { cause: 'restore' })
  expect(await historyOf(again)).toEqual([
    ['restore', 'example()'],
    ['example', 'opened()'],
    ['reset', PROGRAM],
  ])
  expect(await historyOf(again, 'striker/10')).toEqual([])
})

it('keeps the newer code that a stale window replaces', async () => {
  const app = await typed()
  await app.write(`${PROGRAM}// newer`)
  await app.ask('saveDraft', { ...LEVEL, code: `${PROGRAM}x`, base: PROGRAM, cause: 'typing' })
  expect(await historyOf(app)).toEqual([['other-window', `${PROGRAM}// newer`]])
})

it('changes no code when a lesson is closed', async () => {
  const app = await typed()
  await app.ask('markLevel', { ...LEVEL, as: 'begun' })
  expect((await app.ask('openLevel', LEVEL)).code).toBe(PROGRAM)
})

it.each([
  ['is typed over', ['x']],
  ['is pasted over', ['while (!inFront()) {\n  wait()\n}\n']],
  ['goes under a held Backspace', Array.from(PROGRAM, (_, gone) => PROGRAM.slice(0, -1 - gone))],
])('keeps a program that %s, once', async (_, edits) => {
  const app = await typed()
  for (const code of edits) await app.write(code)
  expect(await historyOf(app)).toEqual([['typing', PROGRAM]])
})

it('keeps nothing for typing and small corrections', async () => {
  const app = await typed()
  for (const end of ['w', 'wi', 'w', 'wa', 'wait()', 'wait(', 'wait()\n'])
    await app.write(PROGRAM + end)
  expect(await historyOf(app)).toEqual([])
})

it('drops none of many versions', async () => {
  const app = await typed()
  for (let count = 1; count <= 120; count++) await app.write(`// ${count}`, { cause: 'open' })
  const history = await historyOf(app)
  expect([history.length, history[0][1], history.at(-1)[1]]).toEqual([120, '// 119', PROGRAM])
})

it('names a damaged file of versions, and shows the rest', async () => {
  const folder = scratchFolder()
  const app = await typed(folder)
  await app.write('second()', { cause: 'open' })
  await app.close()
  const name = readdirSync(inProfile(folder, 'code')).find((each) => each.includes('versions'))
  writeFileSync(inProfile(folder, 'code', name), '{')
  const again = await openHost(folder)
  await again.write('', { cause: 'reset' })
  expect(await again.ask('programVersions', LEVEL)).toMatchObject({
    versions: [{ code: 'second()' }],
    problems: [expect.stringContaining(name)],
  })
})

it('travels with an exported profile', async () => {
  const home = await typed()
  await home.write('', { cause: 'reset' })
  const { name, base64 } = await home.call('exportPlayer', {
    player: (await home.session()).profile,
  })
  const school = await openHost(scratchFolder())
  await school.call('importPlayer', { name, base64 })
  await school.call('choosePlayer', { player: (await school.session()).players[0].id })
  expect(await historyOf(school)).toEqual([['reset', PROGRAM]])
})
