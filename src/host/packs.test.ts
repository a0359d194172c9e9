import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { carried, openHost } from '../../tests/support/host'
import { packText, roomLevel, SHOT, strikerLevel } from '../../tests/support/packs'
import { scratchFolder } from '../../tests/support/scratch'
import { toUtf8 } from '../base/bytes'
import { range } from '../base/lists'
import { readPack } from './formats/pack-file'

const add = (host, text) => host.call('addPack', carried(text, 'a.turnstone-pack'))
const starsOf = async (host) =>
  (await host.mine('addedPacks')).flatMap(({ levels }) =>
    levels.map(({ id, stars }) => [id, stars]),
  )
const FIRST = { game: 'striker', level: 'week-3#1' }

async function withWork(folder = scratchFolder()) {
  const host = await openHost(folder)
  await add(host, packText())
  await host.write(SHOT, FIRST)
  await host.ask('runProgram', { ...FIRST, code: SHOT, own: true })
  await host.ask('startRun', { level: 'week-3#2' })
  await host.act('east', 'east')
  return host
}

describe('an added pack', () => {
  it('earns stars, which are there at the next launch', async () => {
    const folder = scratchFolder()
    await (await withWork(folder)).close()
    expect(await starsOf(await openHost(folder))).toEqual([
      ['week-3#1', 3],
      ['week-3#2', 3],
    ])
  })

  it('keeps the work through a newer version, even of a level that was left out for a time', async () => {
    const host = await withWork()
    expect(await add(host, packText([roomLevel('2')]))).toMatchObject({ replaces: true })
    await add(host, packText([strikerLevel('new'), strikerLevel('1', { title: 'Renamed' })]))
    expect(await starsOf(host)).toEqual([
      ['week-3#new', 0],
      ['week-3#1', 3],
    ])
    expect(await host.ask('openLevel', FIRST)).toMatchObject({ title: 'Renamed', code: SHOT })
  })

  it('leaves no file when it is removed, and finds the work when it comes back', async () => {
    const folder = scratchFolder()
    const host = await withWork(folder)
    await host.call('removePack', { pack: 'week-3' })
    expect(await starsOf(host)).toEqual([])
    expect(readdirSync(join(folder, 'saves', 'packs'))).toEqual([])
    await add(host, packText())
    expect((await starsOf(host)).map(([, stars]) => stars)).toEqual([3, 3])
  })

  it('cannot take the place of a built-in level', async () => {
    const host = await openHost(scratchFolder())
    await add(host, packText([strikerLevel('striker/1')], { id: 'striker' }))
    const level = await host.ask('openLevel', { game: 'striker', level: 'striker/1' })
    expect(level.title).toBe('First touch')
  })

  it('gives a room the solver’s par, and refuses one that cannot be won', async () => {
    const host = await openHost(scratchFolder())
    const shut = roomLevel('shut', { map: ['P#E', '.#.', '.#.'] })
    await add(host, packText([roomLevel('easy', { par: 99 }), shut]))
    expect((await host.ask('startRun', { level: 'week-3#easy' })).view.par).toBe(2)
    await expect(host.ask('startRun', { level: 'week-3#shut' })).rejects.toThrow('walls shut')
  })

  it('stays as it was when a bad version is offered, or its stored file is damaged', async () => {
    const folder = scratchFolder()
    const host = await withWork(folder)
    await expect(add(host, packText([strikerLevel('1', { par: 0 })]))).rejects.toThrow('"par"')
    await host.close()
    const packs = join(folder, 'saves', 'packs')
    writeFileSync(join(packs, readdirSync(packs).sort()[0]), '{')
    expect(await starsOf(await openHost(folder))).toHaveLength(2)
  })
})

describe('a pack’s file', () => {
  const read = (text) => readPack('a', toUtf8(text))
  const good = strikerLevel('1')

  it.each([
    [
      strikerLevel('b', { pitches: [{ map: ['P.', '..'] }] }),
      '("Shot b", id "b"): A map needs a "G".',
    ],
    [
      roomLevel('b', { map: ['P..', '...', '...'] }),
      '("Room b", id "b"): The map needs exactly one E',
    ],
    [roomLevel('b', { colour: 1 }), '"colour"'],
    [roomLevel('1'), 'Level 1 has the same id.'],
    [roomLevel(undefined), 'needs an "id"'],
    [roomLevel('b', { game: 'labyrinth' }), '"game" must be "striker" or "escape"'],
    [roomLevel('b', { format: 2 }), 'newer Turnstone'],
    [null, 'A level is an object'],
  ])('names the level and the cause of fault %#', (bad, cause) => {
    const { error } = read(packText([good, bad]))
    expect(error).toMatch(/^a, line \d+, column \d+: Level 2/)
    expect(error).toContain(cause)
  })

  it('holds 200 levels and 8 MB at most', () => {
    const levels = (count) => range(count).map((index) => strikerLevel(String(index)))
    expect(read(packText(levels(200))).ok).toBe(true)
    expect(read(packText(levels(201))).error).toContain('1 to 200 levels')
    expect(read(packText() + ' '.repeat(8 * 2 ** 20)).error).toContain('8 MB at most')
  })

  it('needs no titles, and no format in each level', () => {
    const bare = roomLevel('1', { format: undefined, title: undefined })
    expect(read(packText([bare], { title: undefined })).value).toMatchObject({
      title: 'week-3',
      levels: [{ title: 'Untitled room' }],
    })
  })
})
