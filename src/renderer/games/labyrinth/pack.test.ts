import { expect, it } from 'vitest'
import { begin } from '../../../../tests/support/labyrinth/games'
import { rules } from '../../../games/labyrinth/rules'
import { slotsOf } from './pack'

it('finds a slot for the armour that is worn, however full the pack', () => {
  const view = rules.view(begin('mage', 'ember').state)
  const weapons = ['rusty-sword', 'poison-dagger', 'great-axe', 'vampire-fang']
  const pack = ['health-potion', 'blood-elixir', ...weapons, 'bone-armor', 'plate-armor']
  const hero = { ...view.hero, pack, weapon: 'great-axe', armour: 'plate-armor' }
  expect(slotsOf({ ...view, hero }).map(({ item }) => item)).toEqual([
    ...['great-axe', 'plate-armor', 'health-potion', 'blood-elixir'],
    ...['rusty-sword', 'poison-dagger'],
  ])
})
