import { describe, expect, it } from 'vitest'
import { act, begin, IN_CLASSIC, setupFor } from '../../../tests/support/labyrinth/games'
import {
  before,
  damageOf,
  does,
  enemyOf,
  DUMMY,
  facing,
  go,
  inRoom,
  see,
} from '../../../tests/support/labyrinth/staged'
import { range } from '../../base/lists'
import { applyEntry, startRun } from '../kit/run'
import { nextFloor, rules } from './rules'
import { describeDeath, describeRoom } from './words'

const numbers = ({ health, attack, defence }) => [health, attack, defence]
const heroOf = (run) => numbers(see(run).hero)
const isRefused = (run, action) => !applyEntry(rules, run, { action }).ok
const shareOf = (count, happens) =>
  range(count).filter((seed) => happens(String(seed))).length / count
const treasure = (item) => ({
  kind: 'treasure',
  offer: [
    { item, count: 1 },
    { item: 'health-potion', count: 2 },
  ],
})

describe('the classes', () => {
  it.each([
    ['warrior', [120, 15, 10]],
    ['mage', [80, 20, 5]],
    ['rogue', [100, 18, 7]],
  ])('start a %s with %j', (heroClass, expected) => {
    expect(heroOf(begin(heroClass, 'a'))).toEqual(expected)
  })

  it('give a hero a name, a level, experience, an inventory and equipment', () => {
    const named = act(startRun(rules, setupFor(), 'a'), { type: 'name', name: 'Æsa' })
    const { hero } = see(act(named, { type: 'class', class: 'mage' }))
    expect(hero).toMatchObject({
      name: 'Æsa',
      level: 1,
      experience: 0,
      pack: [],
      weapon: null,
      armour: null,
    })
  })

  it('make 20% of the Rogue’s hits critical, for double damage, and no other class’s', () => {
    const hits = (as) =>
      range(2000).map(
        (seed) =>
          damageOf(does(facing('goblin', { as, seed: String(seed) }), 'attack'), 'struck')[0],
      )
    const rogue = hits('rogue')
    expect(new Set(rogue)).toEqual(new Set([15, 30]))
    expect(Math.abs(rogue.filter((damage) => damage === 30).length / 2000 - 0.2)).toBeLessThan(
      0.025,
    )
    expect(new Set(hits('warrior'))).toEqual(new Set([12]))
    expect(new Set(hits('mage'))).toEqual(new Set([20]))
  })

  it('have the Warrior’s skill hit, and halve the next damage only', () => {
    const bashed = does(facing('dragon'), 'skill')
    expect([damageOf(bashed, 'struck'), damageOf(bashed, 'hurt')]).toEqual([[5], [5]])
    expect(damageOf(does(bashed, 'attack'), 'hurt')).toEqual([10])
  })

  it('have the Mage’s fireball do double damage, through any defence', () => {
    expect(damageOf(does(facing('dragon', { as: 'mage' }), 'skill'), 'struck')).toEqual([40])
  })

  it('have the Rogue’s skill dodge, and make the next hit critical', () => {
    const hidden = does(facing('dragon', { as: 'rogue' }), 'skill')
    expect(see(hidden).hero.health).toBe(100)
    expect(damageOf(does(hidden, 'attack'), 'struck')).toEqual([16])
  })

  it('allow a skill every fourth turn', () => {
    const used = does(facing('dragon'), 'skill', 'attack', 'attack')
    expect(isRefused(used, { type: 'skill' })).toBe(true)
    expect(isRefused(does(used, 'attack'), { type: 'skill' })).toBe(false)
  })
})

describe('the enemies', () => {
  it.each([
    ['goblin', [50, 8, 3], 'rusty-sword'],
    ['skeleton', [70, 10, 5], 'bone-armor'],
    ['archer', [40, 12, 2], 'health-potion'],
    ['dragon', [200, 20, 10], 'dragon-scale'],
  ])('give the %s %j, a %s and experience', (kind, expected, drop) => {
    expect(numbers(see(facing(kind)).enemy)).toEqual(expected)
    const slain = does(facing(kind, { enemy: { health: 1 } }), 'attack')
    expect(see(slain).hero.pack).toEqual([drop])
    expect(see(slain).hero.experience).toBeGreaterThan(0)
  })

  it('answer each of the hero’s moves, but not once they are dead', () => {
    expect(does(facing('goblin'), 'attack').events.map(({ type }) => type)).toEqual([
      'struck',
      'hurt',
    ])
    expect(damageOf(does(facing('goblin', { enemy: { health: 1 } }), 'attack'), 'hurt')).toEqual([])
  })

  it('do a quarter of their attack, rounded up, to any defence', () => {
    expect(damageOf(does(facing('skeleton', { hero: { defence: 99 } }), 'attack'), 'hurt')).toEqual(
      [3],
    )
  })

  it('stay beaten', () => {
    const back = go(go(does(facing('goblin', { enemy: { health: 1 } }), 'attack'), 'west'), 'east')
    expect(see(back).enemy).toBeNull()
  })

  it('may heal 20 below 30% health, at most once in 3 turns', () => {
    const healsOn = (health, seed) => {
      let run = facing('skeleton', { seed, hero: DUMMY, enemy: { health, maxHealth: 1000 } })
      return range(8).filter(() => {
        run = does(run, 'attack')
        return run.events.some(({ type, amount }) => type === 'enemy-healed' && amount === 20)
      })
    }
    const wounded = range(200).map((seed) => healsOn(100, String(seed)))
    expect(Math.min(...wounded.filter((turns) => turns.length > 1).map(([a, b]) => b - a))).toBe(3)
    expect(new Set(wounded.map(([first]) => first)).size).toBeGreaterThan(1)
    expect(range(200).flatMap((seed) => healsOn(308, String(seed)))).toEqual([])
  })

  it('follow the settings for damage and health', () => {
    const run = facing('dragon', { setup: setupFor({ enemyDamage: 150, enemyHealth: 50 }) })
    expect(see(run).enemy).toMatchObject({ maxHealth: 100, damage: 15 })
  })
})

describe('the dragon', () => {
  it('is enraged at half health, once and for good: attack +50%', () => {
    expect(see(does(facing('dragon', { enemy: { health: 106 } }), 'attack')).enemy.enraged).toBe(
      false,
    )
    const run = facing('dragon', { enemy: { health: 105 } })
    expect(see(run).enemy).toMatchObject({ damage: 10, damageIfEnraged: 20 })
    expect(see(does(run, 'attack', 'attack')).enemy).toMatchObject({ enraged: true, attack: 30 })
    const healed = does(facing('dragon', { enemy: { health: 105, intent: 'heal' } }), 'attack')
    expect(see(healed).enemy).toMatchObject({ health: 120, enraged: true })
  })

  it('breathes fire every sixth turn, which is huge against low defence', () => {
    const blows = (defence) => {
      let run = facing('dragon', { hero: { ...DUMMY, defence } })
      return range(12).map(() => damageOf((run = does(run, 'attack')), 'hurt')[0])
    }
    expect(blows(5)).toEqual([15, 15, 15, 15, 15, 40, 15, 15, 15, 15, 15, 40])
    expect(blows(25)[5]).toBe(10)
  })

  it('wins the game by dying, and loses it by killing', () => {
    expect(does(facing('dragon', { enemy: { health: 1 } }), 'attack').status).toBe('won')
    const burnt = does(
      facing('dragon', { hero: { health: 1 }, enemy: { intent: 'breath' } }),
      'attack',
    )
    expect(burnt.status).toBe('lost')
    expect(describeDeath('Hero', see(burnt).killedBy)).toBe(
      'Hero was killed by Ignarax’s Fire Breath.',
    )
  })
})

describe('escape', () => {
  const attempt = (seed, kind = 'dragon') => does(facing(kind, { seed }), 'skill', 'flee')
  const works = (seed, kind) => see(attempt(seed, kind)).enemy === null
  const luckySeed = range(50)
    .map(String)
    .find((seed) => works(seed))

  it('works 30% of the time', () => {
    expect(Math.abs(shareOf(2000, works) - 0.3)).toBeLessThan(0.03)
  })

  it('draws a counterattack when it fails, and none when it works', () => {
    expect(
      damageOf(
        attempt(
          range(50)
            .map(String)
            .find((seed) => !works(seed)),
        ),
        'hurt',
      ),
    ).toEqual([10])
    expect(damageOf(attempt(luckySeed), 'hurt')).toEqual([])
  })

  it('leaves the enemy and the skill’s wait as they were', () => {
    const { enemy, stance } = see(go(attempt(luckySeed), 'east'))
    expect([enemy.health, enemy.breathIn, stance.cooldown]).toEqual([195, 4, 2])
  })

  it('does not earn a second arrow from the archer', () => {
    expect(damageOf(facing('archer'), 'hurt')).toEqual([3])
    expect(damageOf(go(attempt(luckySeed, 'archer'), 'east'), 'hurt')).toEqual([])
  })

  describe('with a guard, a dodge or poison', () => {
    const FIRST_RULES = { ...setupFor(), skillsMeetAmbush: false, escapeEndsPoison: false }
    const withStatuses = ({ state, ...run }, statuses) => ({
      ...run,
      state: {
        ...state,
        stance: { ...state.stance, statuses: { ...state.stance.statuses, ...statuses } },
      },
    })
    const ambushed = (statuses, setup) => {
      const room = { kind: 'combat', enemies: [enemyOf('archer', setup)] }
      const run = go(withStatuses(before(room, { as: 'mage', setup }), statuses), 'east')
      const { dodging, guarding } = see(run).stance
      return { taken: damageOf(run, 'hurt'), kept: dodging || guarding }
    }
    const poisonAfter = (setup) =>
      see(does(facing('spider', { seed: luckySeed, setup }), 'attack', 'flee')).stance.poison

    it('lets the guard or the dodge meet the archer’s first arrow', () => {
      expect(ambushed({ dodge: 1 }, setupFor())).toEqual({ taken: [], kept: false })
      expect(ambushed({ guard: 1 }, setupFor())).toEqual({ taken: [4], kept: false })
    })

    it('ends the poison', () => {
      expect(poisonAfter(setupFor())).toBeNull()
    })

    it('does neither in a run of the first rules, until its next floor', () => {
      expect(ambushed({ dodge: 1 }, FIRST_RULES)).toEqual({ taken: [7], kept: true })
      expect(poisonAfter(FIRST_RULES)).toEqual({ damage: 2, turns: 3 })
      expect(poisonAfter({ ...nextFloor({ setup: FIRST_RULES, hero: null }), floor: 1 })).toBeNull()
    })
  })

  it('is the only way out of a fight', () => {
    expect(isRefused(facing('goblin'), { type: 'go', heading: 'west' })).toBe(true)
  })
})

describe('the items', () => {
  it('have a potion restore 20, up to the maximum', () => {
    const after = (health) =>
      see(does(before({}, { hero: { health, pack: ['health-potion'] } }), 'use health-potion')).hero
    expect(after(50)).toMatchObject({ health: 70, pack: [] })
    expect(after(115).health).toBe(120)
  })

  it.each([
    ['sharp-blade', [120, 20, 10]],
    ['iron-shield', [120, 15, 15]],
    ['dragon-scale', [170, 25, 20]],
  ])('make the %s permanent: %j', (item, expected) => {
    const run = does(inRoom(treasure(item)), `take ${item}`)
    expect(heroOf(run)).toEqual(expected)
    expect(isRefused(run, { type: 'unequip', item })).toBe(true)
  })

  it.each([
    ['rusty-sword', [120, 20, 10]],
    ['poison-dagger', [120, 23, 8]],
    ['bone-armor', [120, 15, 18]],
  ])('make the %s count only while equipped: %j', (item, expected) => {
    const carried = does(inRoom(treasure(item)), `take ${item}`)
    expect(heroOf(carried)).toEqual([120, 15, 10])
    expect(heroOf(does(carried, `equip ${item}`))).toEqual(expected)
    expect(heroOf(does(carried, `equip ${item}`, `unequip ${item}`))).toEqual([120, 15, 10])
  })

  it('allow one weapon at a time, and take the turn in a fight', () => {
    const run = does(
      facing('dragon', { hero: { pack: ['rusty-sword', 'poison-dagger'] } }),
      'equip poison-dagger',
      'equip rusty-sword',
    )
    expect(heroOf(run)).toEqual([120 - 12 - 10, 20, 10])
  })
})

describe('the rooms', () => {
  it.each(IN_CLASSIC.ROOM_KINDS)('describe a %s room in several ways', (kind) => {
    const descriptions = range(12).map((variant) => describeRoom(see(inRoom({ kind, variant }))))
    expect(new Set(descriptions).size).toBeGreaterThanOrEqual(3)
  })

  it('can be left only by a door', () => {
    expect(
      ['north', 'east', 'south', 'west'].filter(
        (heading) => !isRefused(before({}), { type: 'go', heading }),
      ),
    ).toEqual(['east'])
  })

  it('spring a trap once', () => {
    expect(see(go(go(inRoom({ kind: 'trap' }), 'west'), 'east')).hero.health).toBe(85)
  })

  it('heal once, when the hero chooses', () => {
    const run = inRoom({ kind: 'healing' }, { hero: { health: 10 } })
    expect([see(run).hero.health, see(does(run, 'rest')).hero.health]).toEqual([10, 70])
    expect(isRefused(does(run, 'rest'), { type: 'rest' })).toBe(true)
  })

  it('give one treasure of two', () => {
    const run = does(inRoom(treasure('sharp-blade')), 'take health-potion')
    expect(see(run).hero.pack).toEqual(['health-potion', 'health-potion'])
    expect(isRefused(run, { type: 'take', item: 'sharp-blade' })).toBe(true)
  })
})

it('raises a level at 50 experience, and the next at half as much again', () => {
  const run = does(facing('goblin', { hero: { experience: 30 }, enemy: { health: 1 } }), 'attack')
  expect(see(run).hero).toMatchObject({
    level: 2,
    experience: 5,
    experienceNeeded: 75,
    maxHealth: 140,
    attack: 17,
    defence: 11,
  })
})

it('descends with everything, to floors that grow to 7×7', () => {
  const won = does(facing('dragon', { enemy: { health: 1 } }), 'attack')
  let setup = nextFloor(won.state)
  expect(see(startRun(rules, setup, 'a'))).toMatchObject({ floor: 2, size: 4, hero: see(won).hero })
  expect(range(4).map(() => (setup = nextFloor({ setup, hero: setup.hero })).size)).toEqual([
    5, 6, 7, 7,
  ])
})
