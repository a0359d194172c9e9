import { describe, expect, it, vi } from 'vitest'
import { GOLDEN_RUNS, readGolden, transcriptOf } from '../../../tests/support/golden'
import { begin, playOut, setupFor } from '../../../tests/support/labyrinth/games'
import { careful } from '../../../tests/support/labyrinth/strategies'
import { range } from '../../base/lists'
import { nextFloor } from './rules'
import { setupSchema } from './setup'

// A maintainer adds a rat and a club: an id in the list, and a row in the newest tables. They go
// first, where they would do the most harm to the order of dealing.
vi.mock('./ids', async (original) => {
  const ids = await original()
  return { ...ids, ENEMIES: ['rat', ...ids.ENEMIES], ITEMS: ['club', ...ids.ITEMS] }
})
vi.mock('./tables/classic', async (original) => {
  const { CLASSIC } = await original()
  const rat = { ...CLASSIC.enemies.goblin, health: 20, drop: 'club' }
  const club = { use: 'weapon', floor: 2, attack: 9 }
  return {
    CLASSIC: {
      ...CLASSIC,
      enemies: { rat, ...CLASSIC.enemies },
      items: { club, ...CLASSIC.items },
    },
  }
})

const OLD_RUNS = GOLDEN_RUNS.filter((name) => name.startsWith('labyrinth'))
const OLD_SETUP = JSON.parse(readGolden('labyrinth-rogue.jsonl').split('\n')[0]).setup

/** Lists the enemies and the treasures of a floor, from its setup as a stored run would give it. */
function dealt(setup, seed) {
  const stored = setupSchema.parse(JSON.parse(JSON.stringify(setup)))
  const { rooms } = begin('mage', seed, stored).state
  return rooms.flatMap(({ enemies, offer }) => enemies[0]?.kind ?? offer.map(({ item }) => item))
}

describe('once an enemy and an item have been added', () => {
  it.each(OLD_RUNS)('%s replays event for event', (name) => {
    expect(transcriptOf(readGolden(`${name}.jsonl`))).toBe(readGolden(`${name}.turns.txt`))
  })

  it('a new run slays the enemy and finds the item', () => {
    const events = []
    playOut(begin('warrior', 'ember', setupFor({ size: 4 })), careful, ({ after }) =>
      events.push(...after.events),
    )
    expect(events).toContainEqual({ type: 'slain', enemy: 'rat', experience: 25 })
    expect(events).toContainEqual({ type: 'found', item: 'club', count: 1 })
  })

  it('an old hero meets neither until the next floor', () => {
    const old = { ...OLD_SETUP, size: 5 }
    const below = nextFloor(begin('mage', 'a', setupSchema.parse(old)).state)
    const isNew = (id) => id === 'rat' || id === 'club'
    const met = (setup) => range(9).flatMap((seed) => dealt(setup, String(seed)).filter(isNew))
    expect(met(old)).toEqual([])
    expect(new Set(met(below))).toEqual(new Set(['rat', 'club']))
  })
})

it('deals in the order of the run’s own tables', () => {
  const { goblin, skeleton, dragon } = OLD_SETUP.tables.enemies
  const withEnemies = (enemies) => ({ ...OLD_SETUP, tables: { ...OLD_SETUP.tables, enemies } })
  const swap = (id) => ({ goblin: 'skeleton', skeleton: 'goblin' })[id] ?? id
  expect(dealt(withEnemies({ skeleton, goblin, dragon }), 'a')).toEqual(
    dealt(withEnemies({ goblin, skeleton, dragon }), 'a').map(swap),
  )
})

it.each([
  ['the dragon', ({ tables }) => delete tables.enemies.dragon],
  ['any other enemy', ({ tables }) => (tables.enemies = { dragon: tables.enemies.dragon })],
  ['a drop', ({ tables }) => delete tables.items['rusty-sword']],
  ['a treasure', ({ tables }) => delete tables.items['iron-shield']],
  ['what the hero carries', ({ hero }) => hero.pack.push('club')],
])('refuses a setup whose tables lack %s', (_, spoil) => {
  const setup = structuredClone({ ...OLD_SETUP, hero: begin('mage', 'a').state.hero })
  spoil(setup)
  expect(setupSchema.safeParse(setup).error.issues).toMatchObject([
    { message: expect.stringContaining('tables lack') },
  ])
})
