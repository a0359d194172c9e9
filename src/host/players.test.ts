import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { ENCODINGS } from '../../tests/support/encodings'
import { inProfile, ROOT, runFiles } from '../../tests/support/folders'
import { carried, openHost, WINNING_WALK } from '../../tests/support/host'
import { scratchFolder } from '../../tests/support/scratch'

const names = async (app) =>
  (await app.session()).players.map(({ name, deleted }) => (deleted ? `(${name})` : name))
const idOf = async (app, name, deleted = false) => ({
  player: (await app.session()).players.find((one) => one.name === name && one.deleted === deleted)
    .id,
})
const choose = async (app, name) => app.call('choosePlayer', await idOf(app, name))
const work = async (app) =>
  (await app.pupils()).map(({ name, work }) => [name, work['striker/1']?.code])

/** Ana has won a game, begun another, changed her settings and written a program. */
async function withAna(folder = scratchFolder()) {
  const app = await openHost(folder)
  await app.call('addPlayer', { name: 'Ana' })
  await app.ask('startRun', { seed: 'moss' })
  await app.act(...WINNING_WALK)
  await app.ask('startRun', { seed: 'moss' })
  await app.act('east')
  await app.ask('saveSettings', { values: { rows: 7 } })
  await app.mine('savePreferences', { preferences: { keys: 'lab' } })
  await app.write('moveRight() // é')
  return app
}

const belongings = async (app) => ({
  preferences: (await app.session()).preferences,
  settings: (await app.ask('settings')).values,
  games: await app.mine('games'),
  history: await app.mine('history', { from: 0, count: 10 }),
  courses: await app.mine('courses'),
  work: (await app.pupils()).find(({ name }) => name === 'Ana')?.work,
})

describe('profiles', () => {
  it('lets one player straight in, and asks when there are two', async () => {
    const folder = scratchFolder()
    let app = await withAna(folder)
    await app.close()
    app = await openHost(folder)
    expect((await app.session()).profile).toBe((await idOf(app, 'Ana')).player)

    await app.call('addPlayer', { name: 'Ben' })
    await app.close()
    app = await openHost(folder)
    expect((await app.session()).profile).toBe('')
    expect(await names(app)).toEqual(['Ana', 'Ben'])
  })

  it('makes whoever adds their name the one who is playing', async () => {
    const app = await withAna()
    await app.call('addPlayer', { name: 'Ben' })
    await app.write('shootBall()')
    expect(await work(app)).toEqual([
      ['Ana', 'moveRight() // é'],
      ['Ben', 'shootBall()'],
    ])
  })

  it('tells two deleted profiles of one name apart', async () => {
    const app = await withAna()
    await app.call('deletePlayer', await idOf(app, 'Ana'))
    await app.call('addPlayer', { name: 'Ana' })
    await app.call('deletePlayer', await idOf(app, 'Ana'))
    expect(await app.call('deletedPlayers')).toMatchObject([
      { name: 'Ana', daysUntilErasable: 30, holds: { games: 2, programs: 1 } },
      { name: 'Ana', daysUntilErasable: 30, holds: { games: 0, programs: 0 } },
    ])
  })

  it('keeps the games of someone who played before there were names', async () => {
    const app = await openHost(scratchFolder())
    await app.ask('startRun')
    await app.call('addPlayer', { name: 'Ben' })
    expect(await names(app)).toEqual(['Ben', 'Player'])
  })

  it('shows nothing of one in another, and refuses a late call from the first', async () => {
    const app = await withAna()
    const hers = await belongings(app)
    const { profile } = await app.session()
    await app.call('addPlayer', { name: 'Ben' })
    const fresh = await belongings(await openHost(scratchFolder()))
    expect({ ...(await belongings(app)), work: undefined }).toEqual(fresh)
    expect((await app.attempt('settings', { profile })).error.code).toBe('stale')
    await choose(app, 'Ana')
    expect(await belongings(app)).toEqual(hers)
  })

  it.each([
    [' \u200b ', 'A name cannot be empty.'],
    ['a\nb', 'A name must fit on one line.'],
    ['x'.repeat(41), 'A name may have 40 characters at most.'],
    [' aNA ', 'Ana is here already.'],
  ])('refuses the name %j', async (name, message) => {
    const app = await withAna()
    await expect(app.call('addPlayer', { name })).rejects.toThrow(message)
    expect(await names(app)).toEqual(['Ana'])
  })

  it('renames, deletes and restores without losing anything, and erases only the long deleted', async () => {
    const folder = scratchFolder()
    let app = await withAna(folder)
    const hers = await belongings(app)
    const ana = await idOf(app, 'Ana')
    await app.call('renamePlayer', { ...ana, name: 'ANA' })
    await expect(app.call('erasePlayer', ana)).rejects.toThrow()
    await app.call('deletePlayer', ana)
    expect((await app.session()).profile).toBe('')
    await app.close()

    app = await openHost(folder)
    await app.call('addPlayer', { name: 'ana' })
    await app.call('restorePlayer', ana)
    expect(await names(app)).toEqual(['ana', 'ANA 2'])
    const other = await idOf(app, 'ana')
    await app.call('deletePlayer', other)
    await expect(app.call('erasePlayer', other)).rejects.toThrow('only 30 days after')
    vi.setSystemTime(Date.now() + 30 * 24 * 60 * 60 * 1000)
    onTestFinished(() => vi.useRealTimers())
    await app.call('erasePlayer', other)
    await app.call('renamePlayer', { ...ana, name: 'Ana' })
    await choose(app, 'Ana')
    expect(await belongings(app)).toEqual(hers)
    expect(readdirSync(join(folder, 'saves', 'profiles'))).toEqual([ana.player])
  })
})

describe('an exported profile', () => {
  async function exportAna(app) {
    const { name, base64 } = await app.call('exportPlayer', await idOf(app, 'Ana'))
    return { name, base64 }
  }

  it('imports whole on another computer', async () => {
    const home = await withAna()
    const file = await exportAna(home)
    expect(file.name).toBe('Ana.turnstone-profile')
    const school = await openHost(scratchFolder())
    expect(await school.call('importPlayer', file)).toEqual({ name: 'Ana', imported: true })
    expect(await names(school)).toEqual(['Ana'])
    await choose(school, 'Ana')
    expect(await belongings(school)).toEqual(await belongings(home))
    expect(await school.notices()).toEqual([])
  })

  it('holds what could not be saved, which is the way out of a folder that cannot be written', async () => {
    const blocked = scratchFolder()
    writeFileSync(join(blocked, 'saves'), '')
    const home = await withAna(blocked)
    const school = await openHost(scratchFolder())
    await school.call('importPlayer', await exportAna(home))
    await choose(school, 'Ana')
    expect(await belongings(school)).toEqual(await belongings(home))
    await expect(
      home.call('importPlayer', { ...(await exportAna(home)), clash: 'replace' }),
    ).rejects.toThrow('a file stands where a folder should be')
    expect(await names(home)).toEqual(['Ana'])
  })

  it('gets last good copies, like any other', async () => {
    const file = await exportAna(await withAna())
    const folder = scratchFolder()
    const school = await openHost(folder)
    await school.call('importPlayer', file)
    writeFileSync(inProfile(folder, 'code', 'striker.json'), '{')
    expect(await work(school)).toEqual([['Ana', 'moveRight() // é']])
  })

  it.each([
    ['cut short', (file) => truncateSync(file, 40), /striker\.json, line \d+.*last good copy/],
    ['missing', rmSync, /striker\.json was missing.*last good copy/],
  ])(
    'and the class table take the last good copy of code that is %s, and warn',
    async (_, harm, warning) => {
      const folder = scratchFolder()
      const app = await withAna(folder)
      harm(inProfile(folder, 'code', 'striker.json'))
      const whole = { work: { 'striker/1': { code: 'moveRight() // é' } } }
      expect(await app.pupils()).toMatchObject([
        { ...whole, problems: [expect.stringMatching(warning)] },
      ])
      const { warnings, ...file } = await app.call('exportPlayer', await idOf(app, 'Ana'))
      expect(warnings).toEqual([expect.stringMatching(warning)])
      expect(await app.markHandIn(file)).toMatchObject({ ...whole, problems: [] })
    },
  )

  it('warns of a damaged run, and so does the export of that run', async () => {
    const folder = scratchFolder()
    const app = await withAna(folder)
    const [won] = runFiles(folder)
    truncateSync(won, statSync(won).size - 5)
    const { warnings } = await app.call('exportPlayer', await idOf(app, 'Ana'))
    expect(warnings).toEqual([expect.stringMatching(/jsonl, line 9: .*cut short/)])
    const { name, base64, ...replay } = await app.mine('exportRun', {
      run: basename(won, '.jsonl'),
    })
    expect(replay.warnings).toEqual([expect.stringContaining('ends at turn 7')])
    expect((await app.call('openReplay', { name, base64 })).turns).toBe(7)
  })

  it('overwrites nothing, even when it replaces', async () => {
    const app = await withAna()
    const file = await exportAna(app)
    await app.write('later')
    expect(await app.call('importPlayer', file)).toEqual({ name: 'Ana', imported: false })
    expect(await work(app)).toEqual([['Ana', 'later']])

    await app.call('importPlayer', { ...file, clash: 'keep-both' })
    await app.call('importPlayer', { ...file, clash: 'replace' })
    await app.call('restorePlayer', await idOf(app, 'Ana', true))
    expect(await work(app)).toEqual([
      ['Ana', 'moveRight() // é'],
      ['Ana 2', 'moveRight() // é'],
      ['Ana 3', 'later'],
    ])
  })

  it('numbers many of one name, and tells the pages of them all', async () => {
    const app = await openHost(scratchFolder())
    const long = 'x'.repeat(40)
    for (const player of ['Player 3', ...Array(4).fill('Player'), 'PLAYER', long, long])
      await app.call('importPlayer', { ...carried(holding({}, { player })), clash: 'keep-both' })
    const expected = ['Player', 'Player 2', 'Player 3', 'Player 4', 'Player 5', 'PLAYER 6']
    expect(await names(app)).toEqual([...expected, `${long.slice(2)} 2`, long])
    await expect
      .poll(() => app.events.findLast(({ session }) => session).session.players)
      .toHaveLength(8)

    await app.call('deletePlayer', await idOf(app, 'Player 2'))
    const again = { ...carried(holding({}, { player: 'Player' })), clash: 'keep-both' }
    expect((await app.call('importPlayer', again)).name).toBe('Player 2')
  })

  it.each(['CON', 'nul', 'Lpt1'])('of %s gets a name that Windows allows', async (name) => {
    const app = await openHost(scratchFolder())
    await app.call('addPlayer', { name })
    const file = await app.call('exportPlayer', await idOf(app, name))
    expect(file.name).toBe(`${name}-turnstone.turnstone-profile`)
  })

  it('opens from format 1, packed or unpacked in any encoding', async () => {
    const packed = readFileSync(join(ROOT, 'tests/fixtures/format-1.turnstone-profile'))
    const app = await openHost(scratchFolder())
    const text = gunzipSync(packed).toString()
    for (const bytes of [packed, ...Object.values(ENCODINGS).map((encode) => encode(text))]) {
      expect(await app.markHandIn(carried(bytes))).toMatchObject({
        name: 'Ana',
        work: {
          'striker/1': {
            code: 'moveRight() // é',
            latest: 'moveRight() // é',
            stars: 0,
            recorded: 0,
          },
        },
        problems: [],
      })
    }
    await app.call('importPlayer', carried(packed))
    await choose(app, 'Ana')
    expect(await app.summary()).toMatchObject({ won: 1, unfinished: { turns: 1 } })
    expect((await app.ask('settings')).values.rows).toBe(7)
    expect(await app.notices()).toEqual([])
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
      Buffer.concat(Array(101).fill(gzipSync(Buffer.alloc(1 << 20)))),
      '100 MB at most',
    ],
    ...['../up.json', 'runs/../../up.json', '/up.json', 'runs\\..\\up.json', 'runs/con.json'].map(
      (path) => [`names ${path}`, holding({ [path]: '' }), 'A profile has no file of this name.'],
    ),
  ])('is refused if it %s', async (_, contents, message) => {
    const folder = scratchFolder()
    const app = await openHost(folder)
    await expect(app.call('importPlayer', carried(contents))).rejects.toThrow(message)
    expect(existsSync(join(folder, 'saves', 'profiles'))).toBe(false)
  })

  it('tells the teacher of a damaged notebook', async () => {
    const app = await openHost(scratchFolder())
    const { problems } = await app.markHandIn(carried(holding({ 'code/striker.json': '{' })))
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
  expect((await app.call('spreadsheet', { rows })).split('\r\n')).toEqual([
    `\uFEFF"'=1+1",3`,
    `"'+a",""`,
    `"'-b",0`,
    `"'@c",1`,
    '"Zoë ""Z""; =d, e",2',
    '',
  ])
})
