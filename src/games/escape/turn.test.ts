import { describe, expect, it } from 'vitest'
import { classic, mapped, play, walk } from '../../../tests/support/escape'
import { range } from '../../base/lists'
import { rules } from './rules'
import { text } from './text'

const after = (map, letters, fields) => play(mapped(map, fields), walk(letters))
const see = (run) => rules.view(run.state)
const enemyAt = (run) => see(run).enemies[0].at

describe('tiles', () => {
  it('have a wall turn the player and an enemy round', () => {
    const run = after('P#E .#. ...', 'e', {
      enemies: [{ kind: 'bug', at: [1, 2], heading: 'W', turnChance: 0 }],
    })
    expect(run.state.player).toEqual({ at: [0, 0], heading: 'west' })
    expect(run.state.enemies).toEqual([{ at: [1, 2], heading: 'east' }])
  })

  it('have a door need a key, spend it, and stay open', () => {
    const map = 'PDDE K... ....'
    expect(after(map, 'e').events.map(({ type }) => type)).toEqual(['player-bounced', 'locked-out'])
    expect(see(after(map, 'sn'))).toMatchObject({ keys: 1 })
    expect(see(after(map, 'sneewe'))).toMatchObject({
      keys: 0,
      player: { at: [0, 1] },
      things: [{ tile: 'door', at: [0, 2] }],
    })
  })

  it('keep enemies out of an open door', () => {
    const run = after('PKD.E ##### #####', 'eenn', { enemies: [{ kind: 'hunter', at: [0, 3] }] })
    expect([run.status, enemyAt(run)]).toEqual(['playing', [0, 3]])
  })

  it('have spikes hurt on each turn that ends on them', () => {
    expect(after('P^E ... ...', 'en').state.health).toBe(6)
  })

  it('have a potion heal once, up to the maximum, and not bring back the dead', () => {
    expect(after('P^^^+.E ....... .......', 'eeeeew').state.health).toBe(8)
    expect(after('P^+E .... ....', 'ee').state.health).toBe(10)
    expect(
      after('P+.E .... ....', 'e', { enemies: [{ kind: 'guard', at: [0, 2], route: 'W' }] }).status,
    ).toBe('lost')
  })
})

it('lets the torch’s last turn reach the exit, and no later one', () => {
  expect(after('P.E ... ...', 'ee', { torch: 2 }).status).toBe('won')
  const late = after('P.E ... ...', 'ne', { torch: 2 })
  expect([late.status, late.events.at(-1).type]).toEqual(['lost', 'torch-out'])
})

describe('the hunter', () => {
  const hunting = (map, letters) =>
    after(map, letters, { enemies: [{ kind: 'hunter', at: [2, 2] }] })

  it('steps sideways if it can, else up or down, else stands', () => {
    expect(enemyAt(hunting('P.E ... ...', 'n'))).toEqual([2, 1])
    expect(enemyAt(hunting('P.E ... .#.', 'n'))).toEqual([1, 2])
    expect(see(hunting('P.E ..# .#.', 'n')).enemies[0]).toMatchObject({ at: [2, 2], facing: null })
  })

  it('goes by where the player was, so its next cell is known', () => {
    expect(see(hunting('..E ... P..', '')).danger).toEqual([{ at: [2, 1], chance: 1 }])
    expect(hunting('..E ... P..', 'e').status).toBe('lost')
  })
})

describe('stars', () => {
  const stars = (letters) => see(after('P^E ... ...', letters, { par: 2 })).stars

  it('are for escaping, for no damage and for par', () => {
    expect([stars('e'), stars('ee'), stars('seen')]).toEqual([
      [],
      ['escaped', 'par'],
      ['escaped', 'unhurt'],
    ])
  })

  it('are not won back by a potion', () => {
    expect(see(after('P^+E .... ....', 'eee', { par: 1 })).stars).toEqual(['escaped'])
  })
})

it('gives each cell the chance of being hit that play bears out', () => {
  const GAMES = 20_000
  const room = classic({ rows: 3, columns: 3, monsterStart: [1, 2], bugStart: [0, 1] })
  const hits = new Map()
  for (const seed of range(GAMES)) {
    const cells = new Set(
      play(room, ['west'], String(seed)).state.enemies.map(({ at }) => String(at)),
    )
    for (const cell of cells) hits.set(cell, (hits.get(cell) ?? 0) + 1)
  }
  const { danger } = see(play(room, []))
  expect(danger.map(({ at }) => String(at)).sort()).toEqual([...hits.keys()].sort())
  for (const { at, chance } of danger)
    expect(Math.abs(hits.get(String(at)) / GAMES - chance)).toBeLessThan(0.012)
  expect(danger.find(({ at }) => String(at) === '0,2').chance).toBeCloseTo(
    1 - (1 / 2) * (11 / 12),
    12,
  )
})

it('draws every tile in the terminal', () => {
  const run = after('PK#E ^+D. ....', '', {
    torch: 9,
    enemies: [{ kind: 'guard', at: [2, 0], route: 'EW' }],
  })
  expect(
    text
      .show(see(run), [])
      .split('\n')
      .filter((line) => /^[^-]/.test(line)),
  ).toEqual([
    '| P | K |###| E |',
    '| ^ | + |[D]|   |',
    '| G |   |   |   |',
    'Health: **********',
    'Torch: 9',
    'guard at 2,0 faces east',
  ])
})
