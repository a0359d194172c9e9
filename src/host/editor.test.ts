import { expect, it } from 'vitest'
import { carried, openHost } from '../../tests/support/host'
import { packText, roomLevel, SHOT, strikerLevel } from '../../tests/support/packs'
import { scratchFolder } from '../../tests/support/scratch'
import { unpackProfile } from './formats/profile-file'

const packOf = (levels, title = 'Week 3') => ({ id: 'week-3', title, levels })
const save = (host, pack, base, revision) =>
  host.mine('savePackDraft', { name: 'draft', pack, base, revision })
const titles = async (host) => (await host.mine('packDrafts')).map(({ pack }) => pack.title)
const prove = async (level) => (await openHost(scratchFolder())).call('proveLevel', { level })
const doubts = ({ findings }) => findings.flatMap(({ tone, text }) => (tone === 'good' ? [] : text))

it('keeps an unfinished draft through a launch, and in the author’s exported profile', async () => {
  const folder = scratchFolder()
  const first = await openHost(folder)
  const pack = packOf([roomLevel('1', { map: ['PXE', '...', '...'] })])
  await save(first, pack, '', 'a')
  await first.close()
  const second = await openHost(folder)
  expect(await second.mine('packDrafts')).toEqual([{ name: 'draft', revision: 'a', pack }])

  const { profile } = await second.session()
  const { name, base64 } = await second.call('exportPlayer', { player: profile })
  const { files } = unpackProfile(Buffer.from(base64, 'base64')).value
  expect(JSON.parse(files['drafts/draft.json']).pack, name).toEqual(pack)
})

it('keeps what another window wrote, when a window saves without having seen it', async () => {
  const host = await openHost(scratchFolder())
  await save(host, packOf([], 'First'), '', 'a')
  await save(host, packOf([], 'Theirs'), 'a', 'b')
  expect(await titles(host)).toEqual(['Theirs'])
  await save(host, packOf([], 'Mine'), 'a', 'c')
  expect(await titles(host)).toEqual(['Mine', 'Theirs (from another window)'])
})

it('leaves the solutions out of a pack’s file unless they are asked for', async () => {
  const host = await openHost(scratchFolder())
  const pack = packOf([
    strikerLevel('1', { solution: 'secret()', starter: 'begin()' }),
    strikerLevel('2', { python: { solution: 'secret()', task: 'Shoot.' } }),
  ])
  const text = async (withSolutions) =>
    atob((await host.call('exportPack', { pack, withSolutions })).base64)
  expect(await text(false)).not.toContain('secret')
  expect(await text(false)).toMatch(/begin\(\)[^]*Shoot\./)
  expect((await host.call('readLevels', carried(await text(true)))).pack).toEqual(pack)
})

it('reads a level’s own file, and names the fault in a bad pack', async () => {
  const host = await openHost(scratchFolder())
  const read = (text) => host.call('readLevels', carried(text))
  expect((await read(JSON.stringify(strikerLevel('x')))).level.title).toBe('Shot x')
  await expect(read(packText([strikerLevel('x', { par: 0 })]))).rejects.toThrow('Level 1 ("Shot x"')
})

it('takes par from the author’s solution, but only if it passes', async () => {
  const longer = `moveRight();\n${SHOT}`
  expect(await prove(strikerLevel('1', { solution: longer }))).toMatchObject({ par: 3 })
  const missed = await prove(strikerLevel('1', { solution: 'shootBall();' }))
  expect(missed.par).toBeUndefined()
  expect(doubts(missed)).toEqual([expect.stringContaining('does not pass')])
})

it('warns of a solution that misses the idea, and of starter code that passes', async () => {
  const idea = { text: '', uses: ['while'] }
  expect(doubts(await prove(strikerLevel('1', { idea, solution: SHOT, starter: SHOT })))).toEqual([
    expect.stringContaining('misses the second star'),
    'The starter code passes as it is.',
  ])
})

it('gives a room its par and its solution, or says what it lacks', async () => {
  const proof = await prove(roomLevel('1', { map: ['P#E', '...', '...'] }))
  expect(proof).toMatchObject({ par: 4, trail: { length: 5, 4: [0, 2] } })
  expect(proof.findings[1].text).toBe('A shortest solution: ↓ → → ↑')
  expect(doubts(await prove(roomLevel('1', { map: ['PXE', '...', '...'] })))).toEqual([
    'The circle gate needs a circle plate.',
  ])
  expect(doubts(await prove(roomLevel('1', { map: ['P^E', '###', '...'] })))).toEqual([
    expect.stringContaining('costs health'),
  ])
})

it('opens for a bot the very room that is being played, and keeps it for the next launch', async () => {
  const folder = scratchFolder()
  const host = await openHost(folder)
  for (const level of ['escape/classic', 'escape/7']) {
    await host.ask('startRun', { level })
    expect(await host.ask('levelOfRun')).toBe(level)
  }
  const { view } = await host.ask('startRun', { level: 'escape/daily', seed: '2030-01-01' })
  const level = await host.ask('levelOfRun')
  await host.ask('startRun', { level: 'escape/7' })
  await host.close()
  const { starts } = await (await openHost(folder)).ask('openLevel', { level })
  expect(starts).toEqual([view])
})
