import type { Tables } from './schema'
import { attack, damage, defence, gain, give, heal, inflict, resource } from './shorthand'

export const PERKS: Tables['perks'] = {
  // Defending.
  'spiked-guard': {
    theme: 'shield',
    power: { on: 'blocked', effects: [damage('foe', defence(0.6))] },
  },
  bulwark: { theme: 'shield', power: { rule: 'keep-block', amount: 0.5 } },
  counterweight: { theme: 'shield', power: { boost: 0.5, if: 'after-defend' } },
  'cold-stare': { theme: 'shield', power: { on: 'defend', effects: [give('foes', 'weak', 1)] } },
  flow: { theme: 'shield', power: { on: 'skill', effects: [gain('block', defence(0.25))] } },
  composure: { theme: 'spark', power: { on: 'blocked', effects: [resource(1)] } },

  // Timing a hit.
  opportunist: { theme: 'blade', power: { boost: 0.35, if: 'winding' } },
  executioner: { theme: 'blade', power: { boost: 0.6, if: 'dying' } },
  'first-blood': { theme: 'blade', power: { boost: 0.7, if: 'unhurt' } },
  'last-stand': { theme: 'blood', power: { boost: 0.4, if: 'wounded' } },
  rhythm: { theme: 'blade', power: { boost: 0.2, if: 'varied' } },
  brimming: { theme: 'spark', power: { boost: 0.5, if: 'full' } },
  shieldbreaker: { theme: 'blade', power: { rule: 'pierce', amount: 1 } },
  ambusher: { theme: 'shadow', power: { on: 'start', effects: [give('foes', 'exposed', 1)] } },

  // Breaking a wind-up.
  concussion: { theme: 'blade', power: { rule: 'ease-breaks', amount: 0.35 } },
  'upper-hand': {
    theme: 'spark',
    power: { on: 'break', effects: [resource(2), gain('critical')] },
  },
  'second-wind': { theme: 'blood', power: { on: 'break', effects: [heal('self', defence(0.5))] } },

  // Killing.
  momentum: {
    theme: 'spark',
    power: { on: 'kill', effects: [resource(2), gain('might', attack(0.3))] },
  },
  'corpse-burst': { theme: 'fire', power: { on: 'kill', effects: [damage('foes', attack(1.5))] } },
  'field-dressing': {
    theme: 'blood',
    power: {
      on: 'victory',
      if: 'wounded',
      effects: [heal('self', { power: 0.15, of: 'maxHealth' })],
    },
  },

  // Poison and burns.
  'tainted-edge': {
    theme: 'venom',
    power: { on: 'attack', effects: [inflict('poison', attack(0.15))] },
  },
  festering: { theme: 'venom', power: { boost: 0.25, if: 'afflicted' } },
  'ember-skin': { theme: 'fire', power: { on: 'hurt', effects: [inflict('burn', attack(0.25))] } },

  // Paying for skills, and potions.
  'blood-price': { theme: 'blood', power: { rule: 'blood-price', amount: 3 } },
  'last-drop': { theme: 'spark', power: { on: 'skill', if: 'empty', effects: [resource(1)] } },
  'quick-draught': { theme: 'shadow', power: { rule: 'quick-potions', amount: 1 } },
  'battle-brew': {
    theme: 'fire',
    power: { on: 'drink', effects: [gain('might', attack(0.5)), resource(2)] },
  },

  'shield-slam': {
    theme: 'shield',
    class: 'warrior',
    power: { on: 'bash', effects: [damage('foe', { power: 0.7, of: 'block' })] },
  },
  berserk: {
    theme: 'blood',
    class: 'warrior',
    power: { on: 'hurt', effects: [gain('might', attack(0.1))] },
  },
  'deep-wounds': {
    theme: 'blade',
    class: 'warrior',
    power: { on: 'cleave', effects: [give('foes', 'exposed', 2)] },
  },
  'rallying-cry': {
    theme: 'shield',
    class: 'warrior',
    power: { on: 'war-cry', effects: [gain('ward', defence(0.8))] },
  },
  vengeance: {
    theme: 'blade',
    class: 'warrior',
    power: { on: 'riposte', effects: [gain('critical')] },
  },

  wildfire: {
    theme: 'fire',
    class: 'mage',
    power: { on: 'fireball', effects: [give('foes', 'burn', attack(0.3))] },
  },
  everburn: { theme: 'fire', class: 'mage', power: { rule: 'slow-burn', amount: 0.25 } },
  shatter: {
    theme: 'spark',
    class: 'mage',
    power: { on: 'freeze', effects: [inflict('exposed', 2)] },
  },
  static: {
    theme: 'spark',
    class: 'mage',
    power: { on: 'lightning', effects: [give('foes', 'weak', 1)] },
  },
  spellblade: { theme: 'blade', class: 'mage', power: { on: 'attack', effects: [resource(1)] } },
  'mirror-ice': {
    theme: 'shield',
    class: 'mage',
    power: { on: 'ice-ward', effects: [gain('riposte', attack(0.5))] },
  },

  'toxic-blades': {
    theme: 'venom',
    class: 'rogue',
    power: { on: 'hit', effects: [inflict('poison', 1)] },
  },
  catalyst: {
    theme: 'venom',
    class: 'rogue',
    power: { on: 'flurry', effects: [damage('foe', { power: 1.5, of: 'poison' })] },
  },
  'smoke-bomb': {
    theme: 'shadow',
    class: 'rogue',
    power: { on: 'vanish', effects: [give('foes', 'weak', 2)] },
  },
  slippery: {
    theme: 'shadow',
    class: 'rogue',
    power: { on: 'dodge', effects: [gain('might', attack(0.2))] },
  },
  'dirty-trick': {
    theme: 'shadow',
    class: 'rogue',
    power: { on: 'feint', effects: [inflict('exposed', 1)] },
  },
}
