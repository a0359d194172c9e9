import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { ENCODINGS } from '../../../tests/support/encodings'
import { ROOT } from '../../../tests/support/folders'
import { carried, openHost, WINNING_WALK } from '../../../tests/support/host'
import { scratchFolder } from '../../../tests/support/scratch'

const LEVEL = { game: 'striker', level: 'striker/1' }
const names = (app) =>
  app.session().players.map(({ name, deleted }) => (deleted ? `(${name})` : name))
const idOf = (app, name, deleted = false) => ({
  player: app.session().players.find((one) => one.name === name && one.deleted === deleted).id,
})
const choose = (app, name) => app.call('choosePlayer', idOf(app, name))
const write = (app, code) => app.ask('saveDraft', { ...LEVEL, draft: { code, replaced: '' } })
const work = (app) => app.call('pupils').map(({ name, work }) => [name, work['striker/1']?.code])

/** Ana has won a game, begun another, changed her settings and written a program. */
async function withAna(folder = scratchFolder()) {
  const app = await openHost(folder)
  app.call('addPlayer', { name: 'Ana' })
  choose(app, 'Ana')
  app.ask('startRun', { seed: 'moss' })
  app.act(...WINNING_WALK)
  app.ask('startRun', { seed: 'moss' })
  app.act('east')
  app.ask('saveSettings', { values: { rows: 7 } })
  app.mine('savePreferences', { preferences: { keys: 'lab' } })
  write(app, 'moveRight() // é')
  return app
}

const belongings = (app) => ({
  preferences: app.session().preferences,
  settings: app.ask('settings').values,
  games: app.mine('games'),
  history: app.mine('history', { from: 0, count: 10 }),
  courses: app.mine('courses'),
  work: app.call('pupils').find(({ name }) => name === 'Ana')?.work,
})

describe('profiles', () => {
  it('lets one player straight in, and asks when there are two', async () => {
    const folder = scratchFolder()
    let app = await withAna(folder)
    app.close()
    app = await openHost(folder)
    expect(app.session().profile).toBe(idOf(app, 'Ana').player)

    app.call('addPlayer', { name: 'Ben' })
    app.close()
    app = await openHost(folder)
    expect(app.session().profile).toBe('')
    expect(names(app)).toEqual(['Ana', 'Ben'])
  })

  it('keeps the games of someone who played before there were names', async () => {
    const app = await openHost(scratchFolder())
    app.ask('startRun')
    app.call('addPlayer', { name: 'Ben' })
    expect(names(app)).toEqual(['Ben', 'Player'])
  })

  it('shows nothing of one in another, and refuses a late call from the first', async () => {
    const app = await withAna()
    const hers = belongings(app)
    const { profile } = app.session()
    app.call('addPlayer', { name: 'Ben' })
    choose(app, 'Ben')
    const fresh = belongings(await openHost(scratchFolder()))
    expect({ ...belongings(app), work: undefined }).toEqual(fresh)
    expect(app.attempt('settings', { profile }).error.code).toBe('stale')
    choose(app, 'Ana')
    expect(belongings(app)).toEqual(hers)
  })

  it.each([
    [' \u200b ', 'A name cannot be empty.'],
    ['a\nb', 'A name must fit on one line.'],
    ['x'.repeat(41), 'A name may have 40 characters at most.'],
    [' aNA ', 'Ana is here already.'],
  ])('refuses the name %j', async (name, message) => {
    const app = await withAna()
    expect(() => app.call('addPlayer', { name })).toThrow(message)
    expect(names(app)).toEqual(['Ana'])
  })

  it('renames, deletes and restores without losing anything, and erases only the deleted', async () => {
    const folder = scratchFolder()
    let app = await withAna(folder)
    const hers = belongings(app)
    const ana = idOf(app, 'Ana')
    app.call('renamePlayer', { ...ana, name: 'ANA' })
    expect(() => app.call('erasePlayer', ana)).toThrow()
    app.call('deletePlayer', ana)
    expect(app.session().profile).toBe('')
    app.close()

    app = await openHost(folder)
    app.call('addPlayer', { name: 'ana' })
    app.call('restorePlayer', ana)
    expect(names(app)).toEqual(['ana', 'ANA 2'])
    const other = idOf(app, 'ana')
    app.call('deletePlayer', other)
    app.call('erasePlayer', other)
    app.call('renamePlayer', { ...ana, name: 'Ana' })
    choose(app, 'Ana')
    expect(belongings(app)).toEqual(hers)
    expect(readdirSync(join(folder, 'saves', 'profiles'))).toEqual([ana.player])
  })
})

describe('an exported profile', () => {
  const exportAna = (app) => app.call('exportPlayer', idOf(app, 'Ana'))

  it('imports whole on another computer', async () => {
    const home = await withAna()
    const file = exportAna(home)
    expect(file.name).toBe('Ana.turnstone-profile')
    const school = await openHost(scratchFolder())
    expect(school.call('importPlayer', file)).toEqual({ name: 'Ana', imported: true })
    expect(names(school)).toEqual(['Ana'])
    choose(school, 'Ana')
    expect(belongings(school)).toEqual(belongings(home))
    expect(school.notices()).toEqual([])
  })

  it('holds what could not be saved, which is the way out of a folder that cannot be written', async () => {
    const blocked = scratchFolder()
    writeFileSync(join(blocked, 'saves'), '')
    const home = await withAna(blocked)
    const school = await openHost(scratchFolder())
    school.call('importPlayer', exportAna(home))
    choose(school, 'Ana')
    expect(belongings(school)).toEqual(belongings(home))
    expect(() => home.call('importPlayer', { ...exportAna(home), clash: 'replace' })).toThrow(
      'the data folder cannot be written',
    )
    expect(names(home)).toEqual(['Ana'])
  })

  it('overwrites nothing, even when it replaces', async () => {
    const app = await withAna()
    const file = exportAna(app)
    write(app, 'later')
    expect(app.call('importPlayer', file)).toEqual({ name: 'Ana', imported: false })
    expect(work(app)).toEqual([['Ana', 'later']])

    app.call('importPlayer', { ...file, clash: 'keep-both' })
    app.call('importPlayer', { ...file, clash: 'replace' })
    app.call('restorePlayer', idOf(app, 'Ana', true))
    expect(work(app)).toEqual([
      ['Ana', 'moveRight() // é'],
      ['Ana 2', 'moveRight() // é'],
      ['Ana 3', 'later'],
    ])
  })

  it('opens from format 1, packed or unpacked in any encoding', async () => {
    const packed = readFileSync(join(ROOT, 'tests/fixtures/format-1.turnstone-profile'))
    const app = await openHost(scratchFolder())
    const text = gunzipSync(packed).toString()
    for (const bytes of [packed, ...Object.values(ENCODINGS).map((encode) => encode(text))]) {
      expect(app.call('readPupil', carried(bytes))).toEqual({
        name: 'Ana',
        work: { 'striker/1': { code: 'moveRight() // é', stars: 0 } },
        problems: [],
      })
    }
    app.call('importPlayer', carried(packed))
    choose(app, 'Ana')
    expect(app.summary()).toMatchObject({ won: 1, unfinished: { turns: 1 } })
    expect(app.ask('settings').values.rows).toBe(7)
    expect(app.notices()).toEqual([])
  })

  const holding = (files, more) => JSON.stringify({ format: 1, player: 'Eve', files, ...more })
  it.each([
    ['is cut short', gzipSync(holding({})).subarray(0, -5), 'cut short or damaged'],
    ['is empty', '', 'file is empty, not a profile.'],
    ['is something else', 'hello', 'file is not a profile.'],
    ['has no player', '{"format":1,"files":{}}', 'This is not an exported profile.'],
    ['is a replay', '{"format":1,"rules":1}', 'file is a replay, not a profile.'],
    ['is newer', holding({}, { format: 2 }), 'made by a newer Turnstone'],
    ['has no name', holding({}, { player: ' ' }), 'A name cannot be empty.'],
    ['is too large', Buffer.alloc(32 * 1024 * 1024 + 1), 'a profile may be 32 MB at most'],
    [
      'unpacks too large',
      Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(1 << 20)))),
      '256 MB at most',
    ],
    ...['../up.json', 'runs/../../up.json', '/up.json', 'runs\\..\\up.json', 'runs/con.json'].map(
      (path) => [`names ${path}`, holding({ [path]: '' }), 'A profile has no file of this name.'],
    ),
  ])('is refused if it %s', async (_, contents, message) => {
    const folder = scratchFolder()
    const app = await openHost(folder)
    expect(() => app.call('importPlayer', carried(contents))).toThrow(message)
    expect(existsSync(join(folder, 'saves', 'profiles'))).toBe(false)
  })

  it('tells the teacher of a damaged notebook', async () => {
    const app = await openHost(scratchFolder())
    const { problems } = app.call('readPupil', carried(holding({ 'code/striker.json': '{' })))
    expect(problems).toEqual([expect.stringContaining('code/striker.json, line 1')])
  })
})

it('writes a spreadsheet in which text stays text', async () => {
  const app = await openHost(scratchFolder())
  const rows = [
    ['=1+1', 3],
    ['+a', ''],
    ['-b', 0],
    ['@c', 1],
    ['Zoë "Z"; =d, e', 2],
  ]
  expect(app.call('spreadsheet', { rows }).split('\r\n')).toEqual([
    `\uFEFF"'=1+1",3`,
    `"'+a",""`,
    `"'-b",0`,
    `"'@c",1`,
    '"Zoë ""Z""; =d, e",2',
    '',
  ])
})
