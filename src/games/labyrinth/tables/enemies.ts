import type { Tables } from './schema'
import { attack, gain, give, heal, hit, inflict, resource } from './shorthand'

export const MOVES: Tables['moves'] = {
  jab: { kind: 'attack', effects: [hit(0.6)] },
  strike: { kind: 'attack', effects: [hit(1)] },
  lunge: { kind: 'attack', effects: [hit(2)] },
  flurry: { kind: 'attack', effects: [hit(0.6, { times: 3 })] },
  drain: { kind: 'attack', effects: [hit(1.6), heal('self', { power: 1, of: 'damage' })] },
  chill: { kind: 'attack', effects: [hit(0.6, { pierces: true })] },
  scorch: { kind: 'hex', effects: [hit(1), inflict('burn', attack(0.8))] },
  venom: { kind: 'hex', effects: [hit(1.2), inflict('poison', attack(0.15))] },
  spray: { kind: 'hex', effects: [inflict('poison', attack(0.12))] },
  web: { kind: 'hex', effects: [inflict('weak', 2)] },
  curse: { kind: 'hex', effects: [inflict('exposed', 2)] },
  spores: { kind: 'hex', effects: [hit(0.6), inflict('weak', 2)] },
  wail: { kind: 'hex', effects: [resource(-2)] },
  gale: { kind: 'hex', effects: [hit(1), resource(-2)] },

  'wind-up': { kind: 'windup', effects: [] },
  aim: { kind: 'windup', effects: [] },
  swell: { kind: 'windup', effects: [] },
  stoke: { kind: 'windup', effects: [] },
  inhale: { kind: 'windup', effects: [] },
  smash: { kind: 'heavy', effects: [hit(3)] },
  shoot: { kind: 'heavy', effects: [hit(2.5)] },
  burst: { kind: 'heavy', last: true, effects: [hit(4)] },
  hammerfall: { kind: 'heavy', effects: [hit(4.5)] },
  spit: { kind: 'heavy', effects: [hit(2.4), inflict('burn', attack(0.5))] },
  breath: { kind: 'heavy', effects: [hit(3), inflict('burn', attack(0.5))] },

  shield: { kind: 'shield', takes: 0.25, effects: [hit(0.8)] },
  brace: { kind: 'shield', takes: 0.25, effects: [] },
  soar: { kind: 'shield', takes: 0.25, effects: [] },
  parry: { kind: 'counter', counter: 1.8, effects: [] },
  bristle: { kind: 'counter', counter: 1.2, effects: [] },

  mend: { kind: 'heal', effects: [heal('weakest', attack(3))] },
  jeer: { kind: 'empower', effects: [gain('might', attack(0.3))] },
  chant: { kind: 'empower', effects: [give('allies', 'might', attack(0.3))] },
  'call-goblin': { kind: 'summon', effects: [{ do: 'summon', enemy: 'goblin' }] },
  'call-imp': { kind: 'summon', effects: [{ do: 'summon', enemy: 'fire-imp' }] },
}

/** The figures are those of the first floor. Each floor multiplies them. */
export const ENEMIES: Tables['enemies'] = {
  goblin: { health: 28, attack: 5, defence: 0, experience: 10, pattern: ['jab', 'lunge', 'jeer'] },
  archer: {
    health: 24,
    attack: 5,
    defence: 0,
    experience: 10,
    poise: 15,
    pattern: ['aim', 'shoot', 'jab'],
  },
  'goblin-shaman': {
    health: 26,
    attack: 4,
    defence: 0,
    experience: 10,
    pattern: ['chant', 'mend', 'curse', 'strike'],
  },
  ogre: {
    health: 70,
    attack: 7,
    defence: 0,
    experience: 30,
    poise: 30,
    pattern: ['strike', 'wind-up', 'smash'],
  },
  skeleton: {
    health: 30,
    attack: 5,
    defence: 1,
    experience: 11,
    pattern: ['shield', 'lunge', 'jab'],
  },
  bat: { health: 22, attack: 5, defence: 0, experience: 9, pattern: ['jab', 'drain'] },
  wraith: {
    health: 36,
    attack: 6,
    defence: 0,
    experience: 14,
    pattern: ['chill', 'wail', 'lunge'],
  },
  spider: { health: 28, attack: 5, defence: 0, experience: 11, pattern: ['venom', 'web', 'lunge'] },
  puffcap: {
    health: 26,
    attack: 5,
    defence: 0,
    experience: 9,
    pattern: ['spores', 'swell', 'swell', 'burst'],
  },
  golem: {
    health: 44,
    attack: 6,
    defence: 4,
    experience: 18,
    poise: 20,
    pattern: ['brace', 'strike', 'wind-up', 'smash'],
  },
  'fire-imp': {
    health: 20,
    attack: 4,
    defence: 0,
    experience: 9,
    pattern: ['jeer', 'flurry', 'scorch'],
  },
  cultist: {
    health: 28,
    attack: 5,
    defence: 0,
    experience: 11,
    pattern: ['chant', 'jab', 'lunge'],
  },
  drake: {
    health: 44,
    attack: 6,
    defence: 2,
    experience: 18,
    poise: 22,
    pattern: ['strike', 'inhale', 'spit', 'bristle'],
  },

  'goblin-king': {
    ...{ health: 100, attack: 6, defence: 0, experience: 40, poise: 30, drop: 'health-potion' },
    pattern: ['call-goblin', 'strike', 'chant', 'wind-up', 'smash', 'jab'],
  },
  'bone-knight': {
    ...{ health: 100, attack: 7, defence: 1, experience: 40, poise: 28, drop: 'health-potion' },
    pattern: ['strike', 'parry', 'lunge', 'shield', 'parry', 'wind-up', 'smash'],
  },
  broodmother: {
    ...{ health: 120, attack: 6, defence: 0, experience: 40, drop: 'health-potion' },
    pattern: ['spray', 'strike', 'venom', 'web', 'lunge'],
  },
  colossus: {
    ...{ health: 130, attack: 7, defence: 2, experience: 40, poise: 36, drop: 'health-potion' },
    pattern: ['strike', 'brace', 'stoke', 'stoke', 'hammerfall'],
  },
  dragon: {
    ...{ health: 170, attack: 7, defence: 2, experience: 0, poise: 30 },
    pattern: ['strike', 'flurry', 'inhale', 'breath'],
    phases: [
      { at: 0.67, attack: 1, pattern: ['call-imp', 'soar', 'lunge', 'gale', 'soar', 'lunge'] },
      { at: 0.33, attack: 1.15, pattern: ['inhale', 'breath', 'flurry'] },
    ],
  },
}
