import { describe, expect, it } from 'vitest'
import { greedy } from '../../../../../tests/support/labyrinth/adventurers'
import { adventureFor, begin, playOut } from '../../../../../tests/support/labyrinth/games'
import type { Event } from '../../../../games/labyrinth/events'
import { CLASSES, PLACES } from '../../../../games/labyrinth/ids'
import { rules } from '../../../../games/labyrinth/rules'
import { drawingOf, placeOf } from '../art/gallery'
import { cuesOf } from './cues'
import { foesIn, placeIn, propIn } from './staging'

it('stages a pair’s answers one after the other, each by the one who made it', () => {
  const events: Event[] = [
    { type: 'struck', enemy: 'archer', slot: 1, strike: 'attack', damage: 9 },
    { type: 'blocked', enemy: 'goblin', move: 'jab', amount: 3, whole: true },
    { type: 'hurt', source: { by: 'archer', move: 'shoot', slot: 1 }, damage: 7, guarded: false },
    { type: 'hurt', source: { by: 'poison' }, damage: 2, guarded: false },
  ]
  const told = cuesOf(events, 'warrior').map(
    ({ at, who, ...cue }) => `${at} ${who} ${Object.values(cue)[0]}`,
  )
  expect(told).toEqual([
    ...['0 hero strike', '110 1 flinch', '110 1 −9'],
    ...['300 0 strike', '410 hero guard', '410 hero Blocked 3'],
    ...['600 1 strike', '600 1 arrow', '710 hero flinch', '710 hero −7'],
    ...['950 hero flinch', '950 hero Poison −2'],
  ])
})

describe.each(CLASSES)('through a %s’s whole adventure', (heroClass) => {
  it('has a picture for everything, and a figure for every cue', () => {
    const places = new Set<string>()
    const run = begin(heroClass, 'ember', adventureFor({ enemyDamage: 25, enemyHealth: 50 }))
    playOut(run, greedy, ({ after: { state, events } }) => {
      const view = rules.view(state)
      const foes = foesIn(view, events)
      places.add(placeIn(view))
      placeOf(placeIn(view))
      for (const name of [propIn(view), ...foes.map(({ kind }) => kind)]) drawingOf(name)
      for (const { who } of cuesOf(events, heroClass))
        expect(['hero', ...foes.map(({ slot }) => slot)]).toContain(who)
    })
    expect([...places]).toEqual(PLACES)
  })
})
