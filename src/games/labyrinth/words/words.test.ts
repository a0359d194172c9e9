import { describe, expect, it } from 'vitest'
import { setupFor } from '../../../../tests/support/labyrinth/games'
import { before, does, facing, inRoom, see } from '../../../../tests/support/labyrinth/staged'
import { describeEvent, describeIntent, describeOption, describeRoom, joinLines } from '.'

function cardOf(run, choice) {
  const view = see(run)
  const option = view.options.find(({ action }) => Object.values(action).join(' ') === choice)
  return joinLines(describeOption(option, view))
}

const intentOf = (run) => describeIntent(see(run).enemy, see(run).stance)

const THORNY = { pack: ['thorn-mail', 'health-potion', 'rusty-sword'], armour: 'thorn-mail' }

describe('a card', () => {
  it.each([
    ['attack', '7 damage. You take 3, thorns do 20 and it falls'],
    ['skill', '7 damage. You take 2, thorns do 20 and it falls'],
    ['flee', '30% chance. If it fails: you take 3, thorns do 20 and it falls'],
    ['use health-potion', 'Health 50 → 70. You take 3, thorns do 20 and it falls'],
    ['equip rusty-sword', 'Attack 12 → 17. You take 3, thorns do 20 and it falls'],
    ['unequip thorn-mail', 'Attack 12 → 15. Defence 19 → 10. No more thorns. You take 3'],
  ])('gives the cost of %s when thorns would kill', (choice, card) => {
    const run = facing('skeleton', { hero: { ...THORNY, health: 50 }, enemy: { health: 15 } })
    expect(cardOf(run, choice)).toBe(card)
  })

  it.each([
    [200, 100, '8 damage. You take 13. Critical (20%): 16'],
    [200, 10, '8 damage. You take 13 and die. Critical (20%): 16, you take 13 and die'],
    [110, 20, '8 damage. You take 13. Critical (20%): 16, you take 23 and die'],
    [16, 100, '8 damage. You take 23. Critical (20%): 16, it falls'],
    [8, 100, '8 damage. It falls. Critical (20%): 16'],
  ])('gives the critical hit on a dragon with %i health, for a Rogue with %i', (its, own, card) => {
    const run = facing('dragon', { as: 'rogue', hero: { health: own }, enemy: { health: its } })
    expect(cardOf(run, 'attack')).toBe(card)
  })

  it('gives the drawback of gear, and what is lost with the gear that it replaces', () => {
    const hero = { pack: ['glass-sword', 'vampire-fang'], weapon: 'vampire-fang' }
    expect(cardOf(before({}, { hero }), 'equip glass-sword')).toBe(
      'Attack 21 → 55. Defence 7 → 10. Enemies hit you 30% harder. Kills no longer heal you',
    )
  })
})

describe('the enemy’s next move', () => {
  it('is a healing that stops at full health', () => {
    const setup = setupFor({ enemyHealth: 25 })
    const healing = (health) => facing('skeleton', { setup, enemy: { health, intent: 'heal' } })
    expect(intentOf(healing(5))).toBe('Heal, 13 health')
    expect(intentOf(healing(12))).toBe('Heal, 6 to 16 health')
  })

  it('has no figure for a rage that thorns would bring only after the blow', () => {
    expect(intentOf(facing('dragon', { hero: THORNY, enemy: { health: 115 } }))).toBe(
      'Attack, 5 damage',
    )
  })

  it.each([
    ['rogue', 'Smash, which you will dodge'],
    ['warrior', 'Smash, 14 damage before your guard'],
  ])('heeds the skill that a %s has ready', (as, intent) => {
    expect(intentOf(does(facing('ogre', { as }), 'skill'))).toBe(intent)
  })
})

it.each([
  [50, ['Your maximum health falls by 15.', 'You regain 55 health.']],
  [110, ['Your maximum health falls by 15, and your health by 5.']],
])('logs what a Blood Elixir costs at %i health', (health, log) => {
  const run = does(before({}, { hero: { health, pack: ['blood-elixir'] } }), 'use blood-elixir')
  expect(run.events.map(describeEvent)).toEqual(['You drink the Blood Elixir.', ...log])
})

describe('a room’s description', () => {
  it('does not outlive the dragon', () => {
    const won = does(facing('dragon', { enemy: { health: 1 } }), 'attack')
    expect(describeRoom(see(won))).toMatch(/^Ignarax lies still/)
  })

  it('says why a treasure cannot be taken', () => {
    const offer = ['great-axe', 'sharp-blade'].map((item) => ({ item, count: 1 }))
    const run = inRoom({ kind: 'treasure', offer }, { hero: { pack: ['great-axe'] } })
    expect(describeRoom(see(run))).toMatch(/ You already have the Great Axe\.$/)
  })
})
