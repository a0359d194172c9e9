// These lists are what the app has names and pictures for. A run meets only what its tables hold.

export const CLASSES = ['warrior', 'mage', 'rogue'] as const
export type HeroClass = (typeof CLASSES)[number]

export const ENEMIES = [
  ...['goblin', 'archer', 'skeleton', 'dragon'],
  ...['spider', 'ogre', 'bat', 'golem', 'cultist', 'wraith'],
  ...['goblin-shaman', 'puffcap', 'fire-imp', 'drake'],
  ...['goblin-king', 'bone-knight', 'broodmother', 'colossus'],
] as const
export type EnemyKind = (typeof ENEMIES)[number]

export const ITEMS = [
  ...['health-potion', 'sharp-blade', 'iron-shield', 'dragon-scale'],
  ...['rusty-sword', 'poison-dagger', 'bone-armor'],
  ...[
    'great-axe',
    'plate-armor',
    'vampire-fang',
    'thorn-mail',
    'glass-sword',
    'berserker-hide',
    'blood-elixir',
  ],
] as const
export type ItemId = (typeof ITEMS)[number]

export const PLACES = ['warren', 'crypt', 'grotto', 'forge', 'lair'] as const
export type Place = (typeof PLACES)[number]

export const ROOM_KINDS = [
  ...['start', 'combat', 'treasure', 'trap', 'healing', 'boss'],
  ...['elite', 'event'],
] as const
export type RoomKind = (typeof ROOM_KINDS)[number]

export const INTENTS = [
  ...['attack', 'heavy', 'windup', 'shield', 'counter'],
  ...['heal', 'empower', 'hex', 'summon', 'stunned'],
] as const
export type Intent = (typeof INTENTS)[number]

/** Perks and events share these pictures. */
export const THEMES = ['blade', 'shield', 'blood', 'fire', 'venom', 'spark', 'shadow'] as const
export type Theme = (typeof THEMES)[number]

// A move, a skill, a perk or an event needs no picture of its own, so its row is all that names it.
export type Move = string
export type SkillId = string
export type PerkId = string
export type DilemmaId = string

/** Gives a table's row for something that is in play, which the setup's schema ensures is there. */
export function rowOf<Id extends string, Row>(table: Partial<Record<Id, Row>>, id: Id): Row {
  const row = table[id]
  if (row === undefined) throw new RangeError(`The run's tables have no ${id}.`)
  return row
}

/** Lists a table's ids and rows in the order in which it is written, which is the order of dealing. */
export const rowsOf = <Id extends string, Row>(table: Partial<Record<Id, Row>>) =>
  Object.entries(table) as [Id, Row][]
