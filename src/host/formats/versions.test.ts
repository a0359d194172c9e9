import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { fixture } from '../../../tests/support/folders'
import { openHost } from '../../../tests/support/host'
import { scratchFolder } from '../../../tests/support/scratch'
import { migrate } from './versions'

it('brings an old file up to its own kind’s version', () => {
  const old = { format: 1, layout: {}, volume: 5 }
  expect(migrate('preferences', old).value).toEqual({ format: 2, volume: 5 })
  expect(migrate('settings', old).value).toEqual(old)
})

it('tells a newer file from a damaged one, kind by kind', () => {
  expect(migrate('preferences', { format: 2 }).ok).toBe(true)
  expect(migrate('settings', { format: 2 }).error.kind).toBe('newer')
  for (const format of [0, 1.5, -1, '1', null, undefined])
    expect(migrate('preferences', { format }).error.kind).toBe('damaged')
})

it('saves a notebook again with the keys that it does not know', async () => {
  const folder = scratchFolder()
  cpSync(fixture('release-1', 'saves'), join(folder, 'saves'), { recursive: true })
  const profile = '20261226-211957897-809e04'
  const file = join(folder, 'saves', 'profiles', profile, 'code', 'striker.json')
  const page = { code: 'wait()', stars: 1, comments: ['Good'] }
  writeFileSync(file, JSON.stringify({ format: 1, teacher: 'T', levels: { 'striker/1': page } }))

  const app = await openHost(folder)
  await app.call('choosePlayer', { player: profile })
  const draft = { code: 'shootBall()', base: page.code, cause: 'typing' }
  await app.call('saveDraft', { profile, game: 'striker', level: 'striker/1', ...draft })
  await app.close()
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    teacher: 'T',
    levels: { 'striker/1': { ...page, code: draft.code } },
  })
})
