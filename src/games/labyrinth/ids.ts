// These lists are what the app has names and pictures for. A run meets only what its tables hold.

export const CLASSES = ['warrior', 'mage', 'rogue'] as const
export type HeroClass = (typeof CLASSES)[number]

export const ENEMIES = [
  ...['goblin', 'archer', 'skeleton', 'dragon'],
  ...['spider', 'ogre', 'bat', 'golem', 'cultist', 'wraith'],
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

export const MOVES = [
  'attack',
  'heal',
  'breath',
  'venom',
  'wind-up',
  'smash',
  'drain',
  'brace',
  'chant',
  'chill',
] as const
export type Move = (typeof MOVES)[number]

/** Gives a table's row for an enemy or an item that is in play, which the setup's schema ensures is there. */
export function rowOf<Id extends string, Row>(table: Partial<Record<Id, Row>>, id: Id): Row {
  const row = table[id]
  if (row === undefined) throw new RangeError(`The run's tables have no ${id}.`)
  return row
}

/** Lists a table's ids and rows in the order in which it is written, which is the order of dealing. */
export const rowsOf = <Id extends string, Row>(table: Partial<Record<Id, Row>>) =>
  Object.entries(table) as [Id, Row][]
