import { describe, expect, it } from 'vitest'
import { begin, IN_CLASSIC, setupFor } from '../../../tests/support/labyrinth/games'
import { before, damageOf, does, facing, see } from '../../../tests/support/labyrinth/staged'
import { range } from '../../base/lists'
import { CLASSIC } from './tables/classic'

const { ENEMIES, ITEMS } = IN_CLASSIC

const BARE = { health: 500, maxHealth: 500, defence: 0 }

/** The values of one kind of event on each of several turns of plain attacks. */
function overTurns(turns, run, type) {
  return range(turns).map(() => damageOf((run = does(run, 'attack')), type))
}

describe('the deep enemies', () => {
  it('have the spider poison for three turns', () => {
    const run = facing('spider', { hero: { ...BARE, attack: 1 } })
    expect(overTurns(5, run, 'hurt')).toEqual([[10], [2, 10], [2, 10], [2, 10], [10]])
  })

  it('have the ogre wind up, then smash for double', () => {
    expect(overTurns(4, facing('ogre', { hero: BARE }), 'hurt')).toEqual([[], [24], [], [24]])
  })

  it('have the bat heal by what it takes', () => {
    expect(see(does(facing('bat', { hero: BARE }), 'attack')).enemy.health).toBe(55 - 15 + 14)
  })

  it('have the golem take a quarter while it braces', () => {
    expect(overTurns(2, facing('golem', { as: 'mage' }), 'struck')).toEqual([[5], [20]])
  })

  it('have the cultist grow stronger with each chant', () => {
    expect(overTurns(4, facing('cultist', { hero: { ...BARE, attack: 1 } }), 'hurt')).toEqual([
      [],
      [10],
      [],
      [13],
    ])
  })

  it('have the wraith’s chill ignore defence', () => {
    expect(overTurns(2, facing('wraith', { hero: { defence: 99 } }), 'hurt')).toEqual([[3], [6]])
  })
})

describe('the deep items', () => {
  const wearing = (item, hero = {}, enemy = {}) =>
    facing('skeleton', { enemy, hero: { pack: [item], [CLASSIC.items[item].use]: item, ...hero } })

  it.each(ITEMS.filter((item) => CLASSIC.items[item].floor > 1))('give the %s a cost', (id) => {
    const { attack = 0, defence = 0, maxHealth = 0, frailty = 0 } = CLASSIC.items[id]
    expect(Math.min(attack, defence, maxHealth, -frailty)).toBeLessThan(0)
  })

  it('have the elixir heal much, for some of the maximum', () => {
    const run = does(
      before({}, { hero: { health: 1, pack: ['blood-elixir'] } }),
      'use blood-elixir',
    )
    expect(see(run).hero).toMatchObject({ health: 105, maxHealth: 105 })
  })

  it('have the fang heal on a kill', () => {
    expect(
      see(does(wearing('vampire-fang', { health: 10 }, { health: 1 }), 'attack')).hero.health,
    ).toBe(35)
  })

  it('let thorns kill an enemy on its own turn', () => {
    const run = does(wearing('thorn-mail', {}, { health: 25 }), 'attack')
    expect(run.events.map(({ type }) => type)).toEqual([
      'struck',
      'hurt',
      'struck',
      'slain',
      'found',
    ])
  })

  it('have the glass sword hit hard and leave its bearer open', () => {
    const run = does(wearing('glass-sword', BARE), 'attack')
    expect([damageOf(run, 'struck'), damageOf(run, 'hurt')]).toEqual([[50], [13]])
  })

  it('have the hide add attack at half health', () => {
    expect(
      [61, 60].map((health) => see(wearing('berserker-hide', { health })).hero.attack),
    ).toEqual([15, 60])
  })
})

it('brings in at least six enemies and six items, each sure to be on its own floor', () => {
  const hero = begin('mage', 'a').state.hero
  const deep = [
    ...ENEMIES.map((id) => [id, CLASSIC.enemies[id].floor]),
    ...ITEMS.map((id) => [id, CLASSIC.items[id].floor]),
  ].filter(([, floor]) => floor > 1)
  expect(deep.filter(([id]) => ENEMIES.includes(id)).length).toBeGreaterThanOrEqual(6)
  expect(deep.filter(([id]) => ITEMS.includes(id)).length).toBeGreaterThanOrEqual(6)
  for (const seed of range(50)) {
    for (const floor of [1, 2, 3, 4]) {
      const { rooms } = begin('mage', String(seed), {
        ...setupFor({ size: floor + 2 }),
        floor,
        hero,
      }).state
      const found = rooms.flatMap(({ enemies, offer }) => [
        enemies[0]?.kind,
        ...offer.map(({ item }) => item),
      ])
      expect(
        deep.filter(
          ([id, first]) =>
            (first === floor && !found.includes(id)) || (first > floor && found.includes(id)),
        ),
      ).toEqual([])
    }
  }
})
