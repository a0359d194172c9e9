import { describe, expect, it } from 'vitest'
import { act } from '../../../../tests/support/labyrinth/games'
import { against, damageOf, eventsOf, plays, see } from '../../../../tests/support/labyrinth/staged'
import { applyEntry } from '../../kit/run'
import { rules } from '../rules'
import { ADVENTURE } from '../tables/adventure'
import { describeCostlyTurn } from '../words'

// Every hero here has 100 health, 10 attack and 10 defence, and every enemy 100 health and 10 attack.

const taken = (run) => damageOf(run, 'hurt')
const dealt = (run) => damageOf(run, 'struck')
const isRefused = (run, action) => !applyEntry(rules, run, { action }).ok

describe('Defend', () => {
  it('blocks both enemies’ hits until it is used up, and is gone the next turn', () => {
    const run = plays(against(['goblin strike', 'goblin strike']), 'defend')
    expect(taken(run)).toEqual([8])
    expect(see(plays(against(['goblin jeer']), 'defend')).stance.statuses.block).toBe(0)
  })

  it('stops the venom of a bite only if it stops all of the bite', () => {
    const poisonAfter = (choice) => see(plays(against(['spider venom']), choice)).stance.poison
    expect(poisonAfter('defend')).toBeNull()
    expect(poisonAfter('attack')).toEqual({ damage: 2, turns: 0 })
  })

  it('does nothing against a chill', () => {
    expect(taken(plays(against(['wraith chill']), 'defend'))).toEqual([6])
  })
})

describe('a wind-up', () => {
  const ogre = (poise) => against([['ogre wind-up', { poise }]])

  it('lands its blow unless it is broken', () => {
    expect(taken(plays(ogre(21), 'attack', 'attack'))).toEqual([30])
  })

  it('is broken by the damage of both turns together, which leaves the enemy exposed', () => {
    const wound = plays(ogre(20), 'attack')
    expect(see(wound).enemy.breakIn).toBe(10)
    const broken = plays(wound, 'attack')
    expect(taken(broken)).toEqual([])
    expect(dealt(plays(broken, 'attack'))).toEqual([15])
  })

  it('loses its blow however early it is broken', () => {
    const broken = plays(ogre(10), 'attack')
    expect(see(broken).enemy.move.kind).toBe('stunned')
    expect(taken(plays(broken, 'attack'))).toEqual([])
    expect(see(plays(broken, 'attack')).enemy.move.id).toBe('strike')
  })

  it('is looked back on at the end, with the cheaper choice and the damage that was lacking', () => {
    const run = plays(
      against([['ogre wind-up', { poise: 25 }]], { hero: { health: 30 } }),
      'attack',
      'attack',
    )
    expect(see(run).costliest.map(describeCostlyTurn)).toEqual([
      {
        when: 'Floor 1, turn 3',
        what: 'You chose Attack, and took 30 at 30 health from the Ogre’s smash.',
        instead: 'Cleave would have cost nothing. The wind-up was 5 damage short of breaking.',
      },
    ])
  })
})

describe('an enemy’s move', () => {
  it('shields it while it is shown, but not from lightning', () => {
    const golem = against(['golem brace'], { as: 'mage' })
    expect([dealt(plays(golem, 'attack')), dealt(plays(golem, 'lightning'))]).toEqual([[3], [14]])
  })

  it('counters once for a whole flurry, and not at all if it is left alone', () => {
    const knight = against(['bone-knight parry'], { as: 'rogue' })
    expect([taken(plays(knight, 'flurry')), taken(plays(knight, 'defend'))]).toEqual([[18], []])
  })

  it('heals whichever of its side is most hurt', () => {
    const run = plays(against([['goblin jeer', { health: 50 }], 'goblin-shaman mend']), 'defend')
    expect(see(run).enemies.map(({ health }) => health)).toEqual([80, 100])
  })

  it('wins the fight for the hero if the last enemy bursts', () => {
    const run = plays(against(['puffcap burst']), 'defend')
    expect(see(run)).toMatchObject({ enemy: null, hero: { health: 72, experience: 10 } })
  })

  it('loses the game if that burst kills the hero too', () => {
    expect(plays(against(['puffcap burst'], { hero: { health: 5 } }), 'defend').status).toBe('lost')
  })
})

describe('a pair', () => {
  const pair = against([['goblin strike', { health: 10 }], 'archer jab'])

  it('is hit where the player aims, and else in the first enemy alive', () => {
    const healths = (run) => see(run).enemies.map(({ slot, health }) => [slot, health])
    expect(healths(act(pair, { type: 'attack', target: 1 }))).toEqual([
      [0, 10],
      [1, 90],
    ])
    expect(healths(plays(pair, 'attack', 'attack'))).toEqual([[1, 90]])
  })

  it('refuses a hit on the fallen', () => {
    expect(isRefused(plays(pair, 'attack'), { type: 'attack', target: 0 })).toBe(true)
  })
})

describe('a boss', () => {
  const king = (health) => against([['goblin-king call-goblin', { health }]], { kind: 'boss' })

  it('calls a follower who waits a turn, is worth nothing, and runs when the boss falls', () => {
    const called = plays(king(20), 'attack')
    expect([see(called).enemies.length, taken(called)]).toEqual([2, []])
    const won = plays(called, 'attack')
    expect(eventsOf(won, 'slain', 'routed')).toMatchObject([
      { experience: 10 },
      { enemy: 'goblin' },
    ])
    expect(see(won).options).toContainEqual(
      expect.objectContaining({ action: { type: 'descend' } }),
    )
  })

  it('cannot be fled from', () => {
    expect(isRefused(king(100), { type: 'flee' })).toBe(true)
  })

  it('finishes the move that it showed before it takes up a new phase', () => {
    const run = plays(against([['dragon strike', { health: 70 }]], { kind: 'boss' }), 'attack')
    expect(taken(run)).toEqual([10])
    expect(see(run).enemy).toMatchObject({ phase: 2, move: { id: 'call-imp' } })
  })
})

describe('a skill', () => {
  it('is paid for, and refused when it cannot be', () => {
    const run = plays(against(['goblin jeer'], { as: 'mage' }), 'fireball', 'lightning')
    expect(see(run).stance.resource).toBe(1)
    expect(isRefused(run, { type: 'skill' })).toBe(true)
  })

  it('that is quick leaves the enemy waiting, and works once a turn even when it is refunded', () => {
    const run = plays(
      against(['goblin strike'], { as: 'rogue', resource: 1, perks: ['last-drop'] }),
      'feint',
    )
    expect([taken(run), see(run).stance.resource]).toEqual([[], 1])
    expect(isRefused(run, { type: 'skill', skill: 'feint' })).toBe(true)
    expect(taken(plays(run, 'attack'))).toEqual([7])
  })

  it('cannot keep an enemy frozen', () => {
    const frozen = plays(against(['goblin jab'], { as: 'mage' }), 'freeze')
    expect([taken(frozen), taken(plays(frozen, 'freeze'))]).toEqual([[], [20]])
  })

  it('dodges the whole of a flurry, and makes the whole of the next one critical', () => {
    const hidden = plays(against(['fire-imp flurry'], { as: 'rogue' }), 'vanish')
    expect([taken(hidden), dealt(plays(hidden, 'flurry'))]).toEqual([[], [12, 12, 12]])
  })
})

describe('perks', () => {
  it('combine: a blocked attack hurts back, pays for a skill, and strengthens it', () => {
    const perks = ['spiked-guard', 'composure', 'counterweight']
    const run = plays(against(['goblin jab'], { resource: 0, perks }), 'defend')
    expect([dealt(run), see(run).stance.resource]).toEqual([[6], 2])
    expect(dealt(plays(run, 'bash'))).toEqual([18])
  })

  it('set one another off', () => {
    const enemies = [
      ['goblin jab', { health: 5 }],
      ['goblin jab', { health: 5 }],
    ]
    const run = plays(
      against(enemies, { perks: ['corpse-burst', 'field-dressing'], hero: { health: 40 } }),
      'attack',
    )
    expect(see(run)).toMatchObject({ enemy: null, hero: { health: 55 } })
  })

  it('let health pay for a skill, but never the last of it', () => {
    const poor = (health) =>
      against(['goblin jeer'], { resource: 1, perks: ['blood-price'], hero: { health } })
    expect(taken(plays(poor(10), 'cleave'))).toEqual([9])
    expect(isRefused(poor(9), { type: 'skill', skill: 'cleave' })).toBe(true)
  })
})

it('ends a fight in which the hero only ever defends, however well', () => {
  let run = against(['archer jab'], { hero: { defence: 100 } })
  while (run.status === 'playing' && run.turns < 200) run = plays(run, 'defend')
  expect(run.status).toBe('lost')
})

it('lets no perks pay for Vanish on every turn, which would make a fight endless', () => {
  const perks = Object.entries(ADVENTURE.perks).flatMap(([id, perk]) =>
    (perk.class ?? 'rogue') === 'rogue' ? id : [],
  )
  let run = against(['bat jab'], { as: 'rogue', perks })
  const vanish = { type: 'skill' }
  while (!isRefused(run, vanish) && run.turns < 200) run = act(run, vanish)
  expect(run.turns).toBeLessThan(200)
})
