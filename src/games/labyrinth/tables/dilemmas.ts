import type { Tables } from './schema'

const POTION = 'health-potion'
const potions = (count: number) => ({ item: POTION, count }) as const

/** No answer can kill, so each trap has one that costs neither health nor a potion. */
export const DILEMMAS: Tables['dilemmas'] = {
  'swinging-blades': {
    ...{ room: 'trap', theme: 'blade' },
    answers: {
      'run-through': { health: -10 },
      'crawl-beneath': { statuses: { weak: 3 } },
      'wrench-one-loose': { health: -22, attack: 1 },
    },
  },
  'choking-gas': {
    ...{ room: 'trap', theme: 'venom' },
    answers: {
      'hold-your-breath': { statuses: { poison: 2 } },
      'soak-a-rag': { pay: POTION },
      'search-the-dead': { health: -8, maxHealth: -6, gain: potions(1) },
    },
  },
  'falling-gate': {
    ...{ room: 'trap', theme: 'shield' },
    answers: {
      'dive-under': { health: -10 },
      'jam-it-with-your-armour': { defence: -1 },
      'hold-it-up': { health: -18, experience: 25 },
    },
  },
  'spiked-pit': {
    ...{ room: 'trap', theme: 'blood' },
    answers: {
      'leap-across': { health: -9 },
      'edge-round-it': { statuses: { exposed: 3 } },
      'climb-down-to-the-pack': { health: -20, gain: potions(1) },
    },
  },
  'fire-runes': {
    ...{ room: 'trap', theme: 'fire' },
    answers: {
      'dash-over': { statuses: { burn: 7 } },
      'douse-them': { pay: POTION, experience: 20 },
      'take-their-mark': { maxHealth: -8, defence: 1 },
    },
  },

  'still-water': {
    ...{ room: 'healing', theme: 'spark' },
    answers: { 'temper-your-weapon': { attack: 1 }, 'fill-a-flask': { gain: potions(1) } },
  },

  'blood-altar': {
    ...{ room: 'event', theme: 'blood' },
    answers: {
      'give-your-blood': { health: -24, perk: true },
      'give-your-years': { maxHealth: -14, perk: true },
    },
  },
  'ghostly-smith': {
    ...{ room: 'event', theme: 'blade' },
    answers: {
      'trade-armour-for-an-edge': { attack: 2, defence: -3 },
      'trade-an-edge-for-armour': { attack: -1, defence: 3 },
    },
  },
  'wounded-knight': {
    ...{ room: 'event', theme: 'shield' },
    answers: {
      'tend-her-wounds': { pay: POTION, defence: 2 },
      'take-her-flask': { gain: potions(1), statuses: { weak: 4 } },
    },
  },
  'goblin-pedlar': {
    ...{ room: 'event', theme: 'shadow' },
    answers: {
      'sell-a-potion': { pay: POTION, attack: 1, experience: 15 },
      'sell-a-tooth': { maxHealth: -9, gain: potions(2) },
    },
  },
  'whispering-tome': {
    ...{ room: 'event', theme: 'spark' },
    answers: {
      'read-a-page': { health: -6, experience: 25 },
      'read-to-the-end': { health: -12, perk: true, statuses: { weak: 3, exposed: 3 } },
    },
  },
  'strange-mushrooms': {
    ...{ room: 'event', theme: 'venom' },
    answers: {
      'eat-the-red-one': { health: -10, statuses: { might: 6 } },
      'eat-the-pale-one': { health: 25, statuses: { poison: 2 } },
    },
  },
  'abandoned-camp': {
    ...{ room: 'event', theme: 'fire' },
    answers: {
      sleep: { health: 22, statuses: { exposed: 2 } },
      'patch-your-gear': { statuses: { ward: 18 } },
    },
  },
  'black-mirror': {
    ...{ room: 'event', theme: 'shadow' },
    answers: {
      'meet-its-gaze': { maxHealth: -14, attack: 2 },
      'smash-it': { health: -8, statuses: { critical: 1, dodge: 1 } },
    },
  },
  'old-duellist': {
    ...{ room: 'event', theme: 'blade' },
    answers: {
      'spar-with-him': { health: -16, attack: 1 },
      'stand-his-blows': { health: -12, defence: 2 },
    },
  },
  'troll-stew': {
    ...{ room: 'event', theme: 'venom' },
    answers: {
      'eat-your-fill': { maxHealth: 12, statuses: { weak: 4 } },
      'stir-in-a-potion': { pay: POTION, health: 45 },
    },
  },
  'caged-imp': {
    ...{ room: 'event', theme: 'fire' },
    answers: {
      'sign-its-contract': { attack: -1, defence: -1, perk: true },
      'steal-its-fire': { statuses: { might: 5, burn: 6 } },
    },
  },
  'last-kings-tomb': {
    ...{ room: 'event', theme: 'shield' },
    answers: {
      'pour-an-offering': { pay: POTION, perk: true },
      'rob-the-grave': { defence: 2, statuses: { exposed: 4 } },
    },
  },
}
