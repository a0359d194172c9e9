import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { fixture } from '../../tests/support/folders'
import { carried, openHost } from '../../tests/support/host'
import { scratchFolder } from '../../tests/support/scratch'

const PROFILES = fixture('release-1', 'saves', 'profiles')
const [A, B] = readdirSync(PROFILES).sort()
const stored = (...path) => JSON.parse(readFileSync(join(PROFILES, ...path), 'utf8'))

async function choose(app, name) {
  const { id } = (await app.session()).players.find((player) => player.name === name)
  await app.call('choosePlayer', { player: id })
}

async function expectCode(app, profile, game) {
  const { latest, levels } = stored(profile, 'code', `${game}.json`)
  const course = (await app.mine('courses')).find(({ id }) => id === game)
  expect(course).toMatchObject({ latest, problem: null })
  for (const [level, { code, replaced, stars }] of Object.entries(levels)) {
    expect((await app.ask('openLevel', { game, level })).code).toBe(code)
    expect(course.levels.find(({ id }) => id === level).stars).toBe(stars)
    const { versions } = await app.ask('programVersions', { game, level })
    expect(versions.map((version) => version.code)).toEqual(replaced ? [replaced] : [])
  }
}

async function expectPupilA(app) {
  await choose(app, 'Pupil A')
  await expectCode(app, A, 'striker')
  await expectCode(app, A, 'escape')
  expect({ format: 1, layout: {}, ...(await app.session()).preferences }).toEqual(
    stored(A, 'preferences.json'),
  )
  expect({ format: 1, ...(await app.ask('settings')).values }).toEqual(
    stored(A, 'settings', 'escape.json'),
  )

  const { runs } = await app.mine('history', { from: 0, count: 9 })
  expect(runs.map(({ id }) => `${id}.jsonl`)).toEqual(
    readdirSync(join(PROFILES, A, 'runs'))
      .sort()
      .reverse(),
  )
  expect(runs.map(({ status }) => status)).toEqual(['playing', 'playing', 'lost', 'won'])
  for (const { id, game, status, turns } of runs) {
    expect(await app.mine('watchRun', { run: id })).toMatchObject({ status, turns })
    if (status === 'playing')
      expect(await app.ask('currentRun', { game })).toMatchObject({ id, shownTurn: turns })
  }
  expect(await app.notices()).toEqual([])
}

it('opens the first release’s data folder whole, and again after that', async () => {
  const folder = scratchFolder()
  cpSync(fixture('release-1', 'saves'), join(folder, 'saves'), { recursive: true })
  for (let launch = 0; launch < 2; launch++) {
    const app = await openHost(folder)
    expect((await app.session()).players).toMatchObject([
      { name: 'Deleted C', deleted: true },
      { name: 'Élève B', deleted: false },
      { name: 'Pupil A', deleted: false },
    ])
    expect(await app.call('deletedPlayers')).toMatchObject([{ daysUntilErasable: 30 }])
    await expectPupilA(app)
    await choose(app, 'Élève B')
    await expectCode(app, B, 'striker')
    await app.close()
  }
})

it('imports the first release’s exported profile whole', async () => {
  const app = await openHost(scratchFolder())
  await app.call(
    'importPlayer',
    carried(readFileSync(fixture('release-1', 'Pupil-A.turnstone-profile'))),
  )
  await expectPupilA(app)
})

it('keeps every preference that was stored beside a keyboard layout, and drops that', async () => {
  const folder = scratchFolder()
  cpSync(fixture('release-1', 'saves'), join(folder, 'saves'), { recursive: true })
  const file = join(folder, 'saves', 'profiles', A, 'preferences.json')
  const chosen = { ...stored(A, 'preferences.json'), bindings: { mute: ['KeyJ'] }, volume: 35 }
  writeFileSync(file, JSON.stringify({ ...chosen, layout: { KeyW: 'z' } }))

  const app = await openHost(folder)
  await choose(app, 'Pupil A')
  await app.mine('savePreferences', { preferences: { textSize: 125 } })
  expect(await app.notices()).toEqual([])
  await app.close()
  const saved = JSON.parse(readFileSync(file, 'utf8'))
  expect(saved).toEqual({ ...chosen, format: 2, textSize: 125, layout: undefined })
})
