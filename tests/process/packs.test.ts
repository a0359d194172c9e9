import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { turnstone } from '../support/command'
import { packText, roomLevel, SHOT, strikerLevel } from '../support/packs'
import { scratchFolder } from '../support/scratch'

/** Both its name and a level's id have the mark that joins the two. */
function savePack(text = packText([strikerLevel('#1'), roomLevel('2')])) {
  const path = join(scratchFolder(), 'class #3.turnstone-pack')
  writeFileSync(path, text)
  return path
}

it('lists a pack’s levels, and runs and plays them', () => {
  const pack = savePack()
  expect(JSON.parse(turnstone(['levels', pack, '--json']).stdout)).toEqual([
    { id: '#1', game: 'striker', title: 'Shot #1' },
    { id: '2', game: 'escape', title: 'Room 2' },
  ])
  const run = turnstone(['run', '-', '--level', `${pack}##1`, '--json'], { input: SHOT })
  expect(JSON.parse(run.stdout)).toMatchObject({ passed: true, stars: 3 })
  const odds = turnstone(['odds', '--level', `${pack}#2`, '--turns', '2', '--json'])
  expect(JSON.parse(odds.stdout)).toMatchObject({ win: 1 })
})

it.each([
  ['', 'is a pack, so add a level’s id'],
  ['#9', 'has no level "9"'],
])('says how to choose a level when the pack is followed by "%s"', (end, advice) => {
  const { status, stderr } = turnstone(['run', '-', '--level', savePack() + end])
  expect([status, stderr]).toEqual([2, expect.stringContaining(advice)])
})

it.each([
  ['8 MB at most', () => ' '.repeat(9 * 2 ** 20)],
  ['1 to 200 levels', () => JSON.stringify({ format: 1, id: 'a', levels: Array(99_000).fill({}) })],
])('refuses a pack past its limit of %s, in a small heap', (limit, make) => {
  const nodeFlags = ['--max-old-space-size=512']
  const { status, stderr } = turnstone(['levels', savePack(make())], { nodeFlags })
  expect([status, stderr]).toEqual([2, expect.stringContaining(limit)])
})
