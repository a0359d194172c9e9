import { describe, expect, it } from 'vitest'
import {
  begin,
  IN_CLASSIC,
  playOut,
  setupFor,
  winRate,
} from '../../../tests/support/labyrinth/games'
import { careful, plain, reckless } from '../../../tests/support/labyrinth/strategies'
import { itemAt, range } from '../../base/lists'
import { opposite } from '../kit/grid'
import { placeBehind } from './doors'
import { CLASSES } from './ids'
import { nextFloor, rules } from './rules'

/** Far quicker than `expect`, which matters over hundreds of thousands of turns. */
function check(holds, what, seed) {
  if (!holds) expect.fail(`Seed ${seed}: ${what}`)
}

describe.each([3, 4, 5, 6, 7])('a labyrinth of size %i', (size) => {
  it('keeps the layout’s promises for 1,000 seeds', () => {
    for (const seed of range(1000)) {
      const { rooms, at } = begin('mage', String(seed), setupFor({ size })).state
      const lair = rooms.findIndex(({ kind }) => kind === 'boss')
      const behind = (place) =>
        rooms[place].doors.map((heading) => placeBehind(place, heading, size))
      const reached = new Set([at])
      for (const place of reached)
        if (place !== lair) behind(place).forEach((next) => reached.add(next))

      check(
        IN_CLASSIC.ROOM_KINDS.every((kind) => rooms.some((room) => room.kind === kind)),
        'all six kinds',
        seed,
      )
      check(
        reached.size === size * size && !reached.has(undefined),
        'all reached without passing the lair',
        seed,
      )
      check(
        ['north', 'east', 'south', 'west'].every(
          (heading) => placeBehind(at, heading, size) !== lair,
        ),
        'the lair is not next to the start',
        seed,
      )
      check(
        rooms.every(({ doors }, place) =>
          doors.every((heading) =>
            rooms[placeBehind(place, heading, size)].doors.includes(opposite(heading)),
          ),
        ),
        'doors have two sides',
        seed,
      )
      check(
        rooms.every(({ offer }) => new Set(offer.map(({ item }) => item)).size === offer.length),
        'a real choice',
        seed,
      )
    }
  })
})

it('gives the classic floor three fights, two treasures, a trap and a spring', () => {
  const { rooms } = begin('mage', 'a').state
  expect(
    rooms
      .map(({ kind, enemies }) => enemies[0]?.kind ?? kind)
      .sort()
      .join(' '),
  ).toBe('archer dragon goblin healing skeleton start trap treasure treasure')
})

it('fixes the layout and the loot by the seed, whatever the class and the fights', () => {
  const plan = ({ state }) =>
    state.rooms.map(({ kind, doors, offer, enemy }) => [kind, doors, offer, enemy?.kind])
  for (const seed of range(100).map(String)) {
    expect(plan(playOut(begin('rogue', seed), plain))).toEqual(plan(begin('warrior', seed)))
  }
})

/** Any offered move at all, so it flees, re-enters and changes gear without end. */
const fidget = (view, dice) => dice.pick(view.options).action

/** Every class, on floors 1 to 8, with settings from the softest to the hardest. */
function forManyGames(count, watch) {
  const veteran = (heroClass) => playOut(begin(heroClass, '1'), careful).state
  const veterans = CLASSES.map(veteran)
  for (const seed of range(count)) {
    const percent = itemAt([100, 25, 100, 300, 100], seed % 5)
    const settings = { enemyDamage: percent, enemyHealth: 325 - percent }
    const first = setupFor(settings)
    const deeper = { ...nextFloor(veterans[seed % 3]), ...settings, floor: 2 + (seed % 7), size: 3 }
    const run = begin(CLASSES[seed % 3], String(seed), seed % 2 ? first : deeper)
    playOut(run, fidget, (turn) => watch(turn, seed))
  }
}

const unspent = ({ rooms }) => rooms.filter(({ spent }) => !spent).length
const potions = ({ hero, setup }) =>
  hero.pack.filter((item) => setup.tables.items[item].use === 'drunk').length

it('ends and gives nothing for free, in 2,000 games of random moves', () => checkRandomGames(2000))

it('shows nothing of a room that has not been entered but the hint at its door, in 1,000 games', () =>
  checkViews(1000))

function checkRandomGames(games) {
  const seen = new Set()
  forManyGames(games, ({ before: { state: was }, after: { state, events } }, seed) => {
    events.forEach(({ type }) => seen.add(type))

    // Every gain uses up a room or a potion, and a floor has only so many of each.
    const grew = (...fields) => fields.some((field) => state.hero[field] > was.hero[field])
    const usedRoom = unspent(state) < unspent(was)
    check(unspent(state) <= unspent(was), 'no room fills again', seed)
    check(
      usedRoom || !grew('level', 'experience', 'maxHealth', 'attack', 'defence'),
      'no free strength',
      seed,
    )
    check(usedRoom || state.hero.pack.length <= was.hero.pack.length, 'no free loot', seed)
    check(usedRoom || !grew('health') || potions(state) < potions(was), 'no free health', seed)
  })
  expect([...seen]).toEqual(
    expect.arrayContaining(['fled', 'enemy-healed', 'enraged', 'poisoned', 'dodged', 'lost']),
  )
}

function checkViews(games) {
  const blank = { kind: 'trap', doors: [], variant: -1, spent: true, enemies: [], offer: [] }
  for (const seed of range(games)) {
    const run = begin(CLASSES[seed % 3], String(seed), setupFor({ size: 3 + (seed % 2) }))
    playOut(run, reckless, ({ view, before: { state } }) => {
      if (view.enemy) return
      const { rooms, setup } = state
      const hinted = rooms.flatMap(({ visited, doors }, place) =>
        visited ? doors.map((heading) => placeBehind(place, heading, setup.size)) : [],
      )
      const hidden = rooms.map((room, place) =>
        room.visited
          ? room
          : { ...room, ...blank, hint: hinted.includes(place) ? room.hint : 'secret' },
      )
      check(
        JSON.stringify(rules.view({ ...state, rooms: hidden })) === JSON.stringify(view),
        'the same view',
        seed,
      )
    })
  }
}

describe('over 1,000 seeds a class', () => {
  const rates = (strategy) => CLASSES.map((heroClass) => winRate(strategy, heroClass, 1000))

  it('reckless play wins under 5%', () => {
    expect(Math.max(...rates(reckless))).toBeLessThan(0.05)
  })

  it('plain play wins 30 to 60%', () => {
    const won = rates(plain)
    expect(Math.min(...won)).toBeGreaterThanOrEqual(0.3)
    expect(Math.max(...won)).toBeLessThanOrEqual(0.6)
  })

  it('careful play wins 85% or more, the classes within 10 points', () => {
    const won = rates(careful)
    expect(Math.min(...won)).toBeGreaterThanOrEqual(0.85)
    expect(Math.max(...won) - Math.min(...won)).toBeLessThanOrEqual(0.1)
  })
})
