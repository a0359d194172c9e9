import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { escapeRoom } from '../../../tests/support/levels'
import { play } from '../../../tests/support/escape'
import { range } from '../../base/lists'
import { hasChance } from './enemy-moves'
import { roomSchema } from './room'
import { winChance } from './solver/odds'
import { without } from './solver/positions'
import { shortestWin } from './solver/search'
import { vet } from './solver/vet'
import { starsOf } from './stars'
import { start } from './state'
import { view } from './view'
import { describeBoard } from './words'

const setupOf = (id, seed = '') => escapeRoom(id.split('/')[1], seed)
const campaign = range(24).map((index) => [index + 1, setupOf(`escape/${index + 1}`)])
const shortestWalk = (room) => shortestWin(without(start(room), () => true)).length

/** The stars that the solver's ways earn under the real rules. With dice, some seed must let them through. */
function provenStars(room) {
  const paths = [shortestWin(start(room)), shortestWin(start(room), { unhurt: true })]
  const seeds = range(hasChance(room) ? 20 : 1).map(String)
  return new Set(
    paths.flatMap((path) => seeds.flatMap((seed) => starsOf(play(room, path, seed).state))),
  )
}

it.each(campaign)('room %i can be won with each star, and has the solver’s par', (_, room) => {
  expect(provenStars(room)).toEqual(new Set(['escaped', 'unhurt', 'par']))
  expect(vet(room).value.par).toBe(room.par)
})

it.each(campaign.slice(6))(
  'room %i defeats every shortest walk that ignores its enemies',
  (_, room) => {
    expect(winChance(room, shortestWalk(room)).value).toBe(0)
  },
)

it.each(campaign.filter(([, room]) => hasChance(room)))(
  'room %i has a torch, within which best play wins 90% of the time',
  (_, room) => {
    expect(room.torch).not.toBeNull()
    expect(winChance(room, room.torch).value).toBeGreaterThanOrEqual(0.9)
  },
)

it('has a clean way through room 18 that is just a turn longer, as its idea says', () => {
  const room = setupOf('escape/18')
  expect(shortestWin(start(room), { unhurt: true })).toHaveLength(room.par + 1)
})

it('leaves chance out of most rooms, and brings in one thing at a time', () => {
  expect(campaign.filter(([, room]) => !hasChance(room)).length).toBeGreaterThan(
    campaign.length / 2,
  )
  const known = new Set(['.', 'bug', 'monster'])
  const lessons = campaign.flatMap(([, room]) => {
    const tiles = room.tiles.join('').replaceAll('D', 'K')
    const held = [
      ...tiles,
      ...room.enemies.map(({ kind }) => kind),
      room.torch ? 'torch' : '.',
      hasChance(room) ? 'chance' : '.',
    ]
    const fresh = [...new Set(held)].filter((thing) => !known.has(thing))
    fresh.forEach((thing) => known.add(thing))
    return fresh.length > 0 ? fresh.join(' and ') : []
  })
  expect(lessons).toEqual(['#', 'K', '^', '+', 'torch', 'guard', 'hunter', 'chance'])
})

describe.each(['easy', 'medium', 'hard', 'daily'])('a generated %s room', (name) => {
  it('is valid, needs thought, and can be won with each star, for 25 seeds', () => {
    for (const seed of range(25)) {
      const room = setupOf(`escape/${name}`, `2027-01-${seed}`)
      expect(roomSchema.safeParse(room).error).toBeUndefined()
      expect(provenStars(room).size).toBe(3)
      expect(room.par).toBeGreaterThan(shortestWalk(room))
    }
  })
})

it('makes the same rooms on every machine', () => {
  const rooms = ['daily', 'easy', 'medium', 'hard'].map((name) =>
    setupOf(`escape/${name}`, '2026-12-25'),
  )
  const digests = rooms.map(({ tiles, enemies, player, exit }) =>
    createHash('sha256')
      .update(JSON.stringify([tiles, enemies, player, exit]))
      .digest('hex')
      .slice(0, 8),
  )
  expect(digests).toMatchInlineSnapshot(`
    [
      "cbe2a755",
      "390f5bca",
      "9243f87f",
      "75627a74",
    ]
  `)
})

it('tells a screen reader the way that a guard will go', () => {
  const room = escapeRoom(8)
  expect(describeBoard(view(start(room)))).toMatch(/A guard is at row \d, column \d, facing west/)
})
