import { describe, expect, it } from 'vitest'
import { begin, playOut } from '../../../../tests/support/labyrinth/games'
import {
  adventuring,
  against,
  before,
  does,
  enemyOf,
  facing,
  inRoom,
  see,
} from '../../../../tests/support/labyrinth/staged'
import { careful } from '../../../../tests/support/labyrinth/strategies'
import { applyEntry } from '../../kit/run'
import { placeBehind } from '../doors'
import { rules } from '../rules'
import { COMMANDS } from './commands'
import { explainMiss, explainRefusal } from './misses'

const command = (name) => COMMANDS.find((each) => each.name === name)
const ask = ({ state }, name, ...values) => command(name).ask(state, values).value

/** The run after a command, or the sentence that refuses it. */
function call(run, name, ...values) {
  const action = command(name).act(run.state, values)
  if (!action.ok) return action.error
  const next = applyEntry(rules, run, { action: action.value })
  return next.ok ? next.value : explainRefusal(see(run), action.value)
}

const hero = { health: 50, pack: ['health-potion', 'bone-armor', 'iron-shield'] }
const AT_THE_GATE = before({ kind: 'trap' }, { hero })
const TREASURY = inRoom({
  kind: 'treasure',
  offer: [
    { item: 'sharp-blade', count: 1 },
    { item: 'health-potion', count: 2 },
  ],
})

describe('look()', () => {
  it('keeps the shape that programs rely on', () => {
    const unused = { hint: null, enemy: null, used: false, visited: true, row: 0 }
    const gate = { ...unused, column: 0, kind: 'gate' }
    const noLuck = { critical: null, mayBeFatal: false }
    const lair = { ...unused, column: 1, kind: 'lair', enemy: 'Ignarax' }
    expect(ask(facing('dragon', { hero: { pack: ['health-potion'] } }), 'look')).toMatchObject({
      hero: {
        ...{ class: 'warrior', health: 120, maxHealth: 120, attack: 15, defence: 10 },
        ...{ level: 1, experience: 0, experienceNeeded: 50, skillReadyIn: 0 },
        ...{ guarding: false, hidden: false, criticalReady: false, poisoned: false },
      },
      enemy: {
        ...{ name: 'Ignarax', health: 200, maxHealth: 200, attack: 20, defence: 10 },
        ...{ enraged: false, nextMove: 'attack', nextDamage: 10, fireIn: 5 },
        nextDamageIfEnraged: null,
      },
      ifAttack: { deals: 5, takes: 10, kills: false, fatal: false, ...noLuck, takesAtMost: 10 },
      ifSkill: { deals: 5, takes: 5, kills: false, fatal: false, ...noLuck, takesAtMost: 5 },
      room: { ...lair, treasure: [], heals: 0 },
      doors: [{ direction: 'west', ...gate }],
      items: [
        {
          ...{ name: 'Health Potion', kind: 'potion', count: 1, equipped: false },
          ...{ attack: 0, defence: 0, heals: 20 },
        },
      ],
      size: 3,
      map: [
        { ...gate, doors: [{ direction: 'east', row: 0, column: 1 }] },
        { ...lair, doors: [{ direction: 'west', row: 0, column: 0 }] },
      ],
    })
  })

  it('gives the worse case, where a critical hit enrages the dragon', () => {
    const run = facing('dragon', { as: 'rogue', hero: { health: 20 }, enemy: { health: 110 } })
    const { ifAttack, enemy } = ask(run, 'look')
    expect(enemy).toMatchObject({ nextDamage: 13, nextDamageIfEnraged: 23 })
    expect(ifAttack).toEqual({
      ...{ deals: 8, takes: 13, kills: false, fatal: false, takesAtMost: 23, mayBeFatal: true },
      critical: { chance: 0.2, deals: 16, takes: 23, kills: false, fatal: true },
    })
  })

  it('answers the same whatever the unseen rooms hold', () => {
    let unseen = 0
    function compare({ before: run }) {
      const { rooms, setup } = run.state
      const heard = rooms.flatMap(({ visited, doors }, place) =>
        visited ? doors.map((heading) => placeBehind(place, heading, setup.size)) : [],
      )
      const other = rooms.map((room, place) => {
        if (room.visited) return room
        unseen++
        return {
          ...{ visited: false, kind: 'start', doors: [], variant: 0, spent: true },
          hint: heard.includes(place) ? room.hint : 'other',
          enemies: [enemyOf('wraith', setup)],
          offer: [{ item: 'glass-sword', count: 1 }],
        }
      })
      expect(ask({ state: { ...run.state, rooms: other } }, 'look')).toEqual(ask(run, 'look'))
    }
    for (const seed of 'abcde') playOut(begin('rogue', seed), careful, compare)
    expect(unseen).toBeGreaterThan(100)
  })
})

it.each([
  ['warrior', 'halve its fire'],
  ['rogue', 'dodge its fire'],
  ['mage', 'more health and defence'],
])('tells a %s who was burnt what helps that class', (as, advice) => {
  const run = facing('dragon', { as, hero: { health: 1 }, enemy: { intent: 'breath' } })
  expect(explainMiss(see(does(run, 'attack'))).message).toContain(advice)
})

describe('a bot’s commands', () => {
  it.each(['Bone Armor', 'bone armour', 'BONE-ARMOR', 'boneArmor'])('know %j', (name) => {
    expect(ask(AT_THE_GATE, 'hasItem', name)).toBe(true)
    const worn = call(AT_THE_GATE, 'equip', name)
    expect(see(worn).hero.armour).toBe('bone-armor')
    expect(see(call(worn, 'unequip', name)).hero.armour).toBeNull()
  })

  it('answer the easy questions', () => {
    const answers = (run) => [
      ...['inFight', 'skillReady', 'canRest', 'myHealth'].map((name) => ask(run, name)),
      ask(run, 'canGo', 'West'),
    ]
    expect(answers(AT_THE_GATE)).toEqual([false, false, false, 50, false])
    expect(answers(facing('goblin'))).toEqual([true, true, false, 120, false])
    expect(answers(inRoom({ kind: 'healing' }, { hero }))).toEqual([false, false, true, 50, true])
  })

  it.each([
    ['go', 'nroth', AT_THE_GATE, 'not a direction. Use `"north"`, `"east"`, `"south"` or `"west"`'],
    ['go', 'NORTH', AT_THE_GATE, 'no door to the north. Here you can go `"east"`.'],
    ['go', 'west', facing('goblin'), 'cannot walk away from a fight'],
    ['attack', null, AT_THE_GATE, 'no enemy here'],
    ['flee', null, AT_THE_GATE, 'no enemy here'],
    ['useSkill', null, does(facing('goblin'), 'skill'), 'needs 3 more turns'],
    ['rest', null, AT_THE_GATE, 'no spring here'],
    ['rest', null, inRoom({ kind: 'healing' }), 'health is full'],
    ['useItem', 'potion', AT_THE_GATE, 'You carry `"Health Potion"`, `"Bone Armor"` and'],
    ['useItem', 'Blood Elixir', AT_THE_GATE, 'You have no `"Blood Elixir"`'],
    ['useItem', 'Bone Armor', AT_THE_GATE, 'Use `equip()`'],
    ['equip', 'Health Potion', AT_THE_GATE, 'Use `useItem()`'],
    ['equip', 'Iron Shield', AT_THE_GATE, 'works by itself'],
    ['unequip', 'Bone Armor', AT_THE_GATE, 'is not equipped'],
    ['take', 0, TREASURY, 'Here you can take `"Sharp Blade"` or `"Health Potion"`'],
    ['take', 'Iron Shield', TREASURY, 'is not here. Here you can take'],
  ])('say what is wrong with %s(%j)', (name, value, run, words) => {
    expect(call(run, name, value)).toContain(words)
  })
})

describe('choose()', () => {
  const PAIR = against(['goblin strike', ['goblin jab', { health: 10 }]])
  const healths = (run) => ask(run, 'look').enemies.map(({ health }) => health)

  it('does each of look().choices in Classic, as its own command would', () => {
    expect(ask(TREASURY, 'look').choices.map(({ name, kind }) => [name, kind])).toEqual([
      ['Take Sharp Blade', 'take'],
      ['Take 2 Health Potions', 'take'],
      ['West', 'go'],
    ])
    expect(call(TREASURY, 'choose', 'take sharp blade').state).toEqual(
      call(TREASURY, 'take', 'Sharp Blade').state,
    )
  })

  it('names the target in a pair, and gives the forecast for each', () => {
    const attacks = ask(PAIR, 'look').choices.filter(({ kind }) => kind === 'attack')
    expect(attacks).toMatchObject([
      { name: 'Attack on Goblin 1', deals: 10, takes: 16, slays: 0, healthLeft: [90, 10] },
      { name: 'Attack on Goblin 2', deals: 10, takes: 10, slays: 1, healthLeft: [100, 0] },
    ])
    expect(healths(call(PAIR, 'choose', 'Attack on Goblin 2'))).toEqual([100])
  })

  it('leaves the old commands their meaning: the first enemy, and the first skill', () => {
    expect(healths(call(PAIR, 'choose', 'Attack'))).toEqual([90, 10])
    expect(healths(call(PAIR, 'attack'))).toEqual([90, 10])
    expect(call(PAIR, 'useSkill').state).toEqual(
      call(PAIR, 'choose', 'Shield Bash on Goblin 1').state,
    )
  })

  it('says that the first skill is not ready, even when a cheaper one is', () => {
    const run = against(['goblin jab'], { as: 'mage', resource: 2 })
    expect([ask(run, 'skillReady'), ask(run, 'look').ifSkill]).toEqual([false, null])
    expect(call(run, 'useSkill')).toBe('Your skill needs 3 Mana. Ask `skillReady()` first.')
  })

  it('lists the choices when a name is wrong, or a trap is in the way', () => {
    const trapped = adventuring({ kind: 'trap', dilemma: 'swinging-blades' })
    expect(call(trapped, 'choose', 'Fly')).toMatch(
      /"Fly".* is not the name of one of.*"Run through"/,
    )
    expect(call(trapped, 'go', 'west')).toMatch(/^The trap must be answered first.*"Run through"/)
  })
})
