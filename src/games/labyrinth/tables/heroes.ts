import type { Tables } from './schema'
import { attack, defence, gain, give, hit, inflict, resource } from './shorthand'

/** The Warrior is paid for trading blows, the Mage for standing back, and the Rogue for waiting. */
export const HEROES: Tables['classes'] = {
  warrior: {
    ...{ health: 85, attack: 10, defence: 12, criticalChance: 0, ignoresDefence: false },
    skills: ['bash', 'riposte', 'war-cry', 'cleave'],
    resource: { name: 'fury', start: 1, most: 6 },
    traits: [
      { on: 'attack', effects: [resource(1)] },
      { on: 'struck', effects: [resource(1)] },
    ],
  },
  mage: {
    ...{ health: 68, attack: 10, defence: 6, criticalChance: 0, ignoresDefence: true },
    skills: ['fireball', 'lightning', 'freeze', 'ice-ward'],
    resource: { name: 'mana', start: 5, most: 6 },
    traits: [{ on: 'defend', effects: [resource(2)] }],
  },
  rogue: {
    ...{ health: 72, attack: 10, defence: 8, criticalChance: 0, ignoresDefence: false },
    skills: ['vanish', 'envenom', 'feint', 'flurry'],
    resource: { name: 'guile', start: 2, most: 5 },
    traits: [{ on: 'turn', effects: [resource(1)] }],
  },
}

export const SKILLS: Tables['skills'] = {
  attack: { effects: [hit(1)] },
  defend: { effects: [gain('block', defence(1.2))] },

  bash: { cost: 2, effects: [hit(1.2), gain('block', defence(0.9))] },
  riposte: { cost: 2, effects: [gain('block', defence(1.5)), gain('riposte', attack(0.8))] },
  'war-cry': { cost: 2, effects: [gain('might', attack(0.4)), give('foes', 'weak', 2)] },
  cleave: { cost: 4, effects: [hit(2.2, { all: true })] },

  fireball: { cost: 3, effects: [hit(2), inflict('burn', attack(0.4))] },
  lightning: { cost: 2, effects: [hit(1.4, { all: true, pierces: true })] },
  freeze: { cost: 2, effects: [hit(1.2), inflict('stun')] },
  'ice-ward': { cost: 1, effects: [gain('ward', defence(1.7))] },

  vanish: { cost: 3, effects: [gain('dodge'), gain('critical')] },
  envenom: { cost: 2, effects: [hit(0.7), inflict('poison', attack(0.4))] },
  feint: { cost: 1, quick: true, effects: [inflict('weak', 1)] },
  flurry: { cost: 2, effects: [hit(0.6, { times: 3 })] },
}
