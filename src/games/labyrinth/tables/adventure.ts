import type { ItemId } from '../ids'
import { DILEMMAS } from './dilemmas'
import { ENEMIES, MOVES } from './enemies'
import { HEROES, SKILLS } from './heroes'
import { PERKS } from './perks'
import type { Loot, Tables, WrittenFloor, WrittenTables } from './schema'

const ITEMS: Tables['items'] = {
  'health-potion': { use: 'drunk', floor: 1, heal: 25 },
  'sharp-blade': { use: 'permanent', floor: 1, attack: 1 },
  'iron-shield': { use: 'permanent', floor: 1, defence: 2 },
  'rusty-sword': { use: 'weapon', floor: 1, attack: 2 },
  'bone-armor': { use: 'armour', floor: 1, defence: 3 },
  'poison-dagger': { use: 'weapon', floor: 2, attack: 4, defence: -2 },
  'vampire-fang': { use: 'weapon', floor: 2, attack: 2, healOnKill: 4 },
  'thorn-mail': { use: 'armour', floor: 3, defence: 2, thorns: 4 },
  'blood-elixir': { use: 'drunk', floor: 3, heal: 70, maxHealth: -8 },
  'great-axe': { use: 'weapon', floor: 3, attack: 6, defence: -4 },
  'plate-armor': { use: 'armour', floor: 4, attack: -1, defence: 8 },
  'berserker-hide': { use: 'armour', floor: 4, defence: 1, fury: 7 },
  'glass-sword': { use: 'weapon', floor: 5, attack: 10, frailty: 0.2 },
  'dragon-scale': { use: 'permanent', floor: 5, maxHealth: 12, defence: 2 },
}

/** Two potions are among every floor's treasure. */
const treasure = (...items: ItemId[]): Loot[] => [
  ...items.map((item) => ({ item, count: 1 })),
  { item: 'health-potion', count: 2 },
]

const FLOORS: WrittenFloor[] = [
  {
    place: 'warren',
    rooms: ['combat', 'combat', 'elite', 'treasure', 'event', 'trap', 'healing'],
    fights: [
      ['goblin', 'archer'],
      ['goblin', 'goblin-shaman'],
      ['goblin', 'goblin'],
    ],
    elites: [['ogre']],
    boss: 'goblin-king',
    treasure: treasure('rusty-sword', 'bone-armor', 'iron-shield'),
    ...{ health: 1.05, attack: 0.9, spring: 30 },
  },
  {
    place: 'crypt',
    rooms: ['combat', 'combat', 'combat', 'elite', 'event', 'event', 'healing'],
    fights: [
      ['skeleton', 'bat'],
      ['bat', 'bat'],
      ['skeleton', 'archer'],
      ['wraith', 'bat'],
    ],
    elites: [
      ['wraith', 'skeleton'],
      ['wraith', 'wraith'],
    ],
    boss: 'bone-knight',
    treasure: treasure('poison-dagger', 'vampire-fang', 'iron-shield'),
    ...{ health: 1.5, attack: 1.7, spring: 35 },
  },
  {
    place: 'grotto',
    rooms: ['combat', 'combat', 'elite', 'treasure', 'event', 'trap', 'healing'],
    fights: [
      ['spider', 'puffcap'],
      ['spider', 'bat'],
      ['puffcap', 'puffcap'],
    ],
    elites: [
      ['ogre', 'goblin-shaman'],
      ['ogre', 'puffcap'],
    ],
    boss: 'broodmother',
    treasure: treasure('thorn-mail', 'great-axe', 'blood-elixir', 'sharp-blade'),
    ...{ health: 1.9, attack: 2.45, spring: 40 },
  },
  {
    place: 'forge',
    rooms: ['combat', 'combat', 'combat', 'elite', 'event', 'trap', 'healing'],
    fights: [['golem'], ['fire-imp', 'cultist'], ['fire-imp', 'fire-imp'], ['cultist', 'skeleton']],
    elites: [
      ['golem', 'cultist'],
      ['golem', 'fire-imp'],
    ],
    boss: 'colossus',
    treasure: treasure('plate-armor', 'berserker-hide', 'sharp-blade'),
    ...{ health: 2.6, attack: 3.6, spring: 45 },
  },
  {
    place: 'lair',
    rooms: ['combat', 'combat', 'elite', 'treasure', 'event', 'event', 'healing'],
    fights: [['drake'], ['cultist', 'wraith'], ['drake', 'fire-imp']],
    elites: [
      ['drake', 'drake'],
      ['drake', 'cultist'],
    ],
    boss: 'dragon',
    treasure: treasure('glass-sword', 'dragon-scale', 'blood-elixir'),
    ...{ health: 3.5, attack: 4.8, spring: 50 },
  },
]

/** A new Adventure is played with these. `npm run bench` shows what a change does to its balance. */
export const ADVENTURE: WrittenTables = {
  classes: HEROES,
  skills: SKILLS,
  enemies: ENEMIES,
  moves: MOVES,
  items: ITEMS,
  perks: PERKS,
  dilemmas: DILEMMAS,
  floors: FLOORS,
  layout: { extraDoorChance: 0.5, glintChance: 0.6 },
  fight: {
    leastShare: 0.25,
    critical: 2,
    escapeChance: 0.5,
    fleeFromBosses: false,
    changeGear: false,
    guard: 0.5,
    patience: 7,
  },
  heal: null,
  level: { first: 36, growth: 1.23, health: 5, attack: 1, defence: 1 },
}
