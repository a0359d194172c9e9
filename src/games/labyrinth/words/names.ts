import type { Facts } from '../../kit/game'
import { percent } from '../../../base/words'
import type { Stats } from '../hero'
import type { EnemyKind, HeroClass, ItemId } from '../ids'
import type { Hint, RoomKind } from '../layout'
import type { Progress } from '../progress'
import type { Loot, Tables } from '../tables'
import type { ClassView, MapRoom } from '../view'

export const CLASS_NAMES: Record<HeroClass, string> = {
  warrior: 'Warrior',
  mage: 'Mage',
  rogue: 'Rogue',
}

export const SKILL_NAMES: Record<HeroClass, string> = {
  warrior: 'Shield Bash',
  mage: 'Fireball',
  rogue: 'Vanish',
}

export const ENEMY_NAMES: Record<EnemyKind, string> = {
  goblin: 'Goblin',
  archer: 'Goblin Archer',
  skeleton: 'Skeleton',
  dragon: 'Ignarax',
  spider: 'Cave Spider',
  ogre: 'Ogre',
  bat: 'Vampire Bat',
  golem: 'Stone Golem',
  cultist: 'Cultist',
  wraith: 'Wraith',
}

/** What to know on meeting it. */
export const ENEMY_HABITS: Record<EnemyKind, string> = {
  goblin: 'It fights plainly, and not very well.',
  archer: 'It shoots first, once, as you come through the door.',
  skeleton: 'It is slow to fall, and its bones would make good armour.',
  dragon: 'Every sixth turn it breathes fire. Wounded by half, it rages.',
  spider: 'Its venom goes on hurting, whatever your defence.',
  ogre: 'It winds up for a turn, then smashes.',
  bat: 'It heals by as much as it takes from you.',
  golem: 'While it braces, your blows do little. Use that turn well.',
  cultist: 'Each chant makes it stronger. End this quickly.',
  wraith: 'Its chill passes straight through armour.',
}

export const ITEM_NAMES: Record<ItemId, string> = {
  'health-potion': 'Health Potion',
  'sharp-blade': 'Sharp Blade',
  'iron-shield': 'Iron Shield',
  'dragon-scale': 'Dragon Scale',
  'rusty-sword': 'Rusty Sword',
  'poison-dagger': 'Poison Dagger',
  'bone-armor': 'Bone Armor',
  'great-axe': 'Great Axe',
  'plate-armor': 'Plate Armor',
  'vampire-fang': 'Vampire Fang',
  'thorn-mail': 'Thorn Mail',
  'glass-sword': 'Glass Sword',
  'berserker-hide': 'Berserker’s Hide',
  'blood-elixir': 'Blood Elixir',
}

export const ROOM_NAMES: Record<RoomKind, string> = {
  start: 'The Gate',
  combat: 'Guardroom',
  treasure: 'Treasury',
  trap: 'Trapped Hall',
  healing: 'The Spring',
  boss: 'The Lair',
}

const HINT_WORDS: Record<Hint, string> = {
  growl: 'Something stirs',
  glint: 'A glint of gold',
  water: 'Running water',
  heat: 'Terrible heat',
  silence: 'Silence',
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`)

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const theEnemy = (kind: EnemyKind): string =>
  kind === 'dragon' ? ENEMY_NAMES[kind] : `the ${ENEMY_NAMES[kind]}`

export const nameLoot = ({ item, count }: Loot): string =>
  count > 1 ? `${count} ${ITEM_NAMES[item]}s` : ITEM_NAMES[item]

export function describeGain({ health, attack, defence }: Omit<Stats, 'maxHealth'>): string {
  return `${signed(health)} health, ${signed(attack)} attack, ${signed(defence)} defence`
}

export function describeTrait({ criticalChance, ignoresDefence }: ClassView): string {
  if (criticalChance > 0)
    return `${percent(criticalChance)} of hits are critical, for double damage.`
  return ignoresDefence
    ? 'Magic ignores defence, but the Mage breaks easily.'
    : 'Outlasts whatever stands in the way.'
}

export function describeSkill(heroClass: HeroClass, { skillEvery }: Tables['fight']): string {
  const effect = {
    warrior: 'Hits, and halves the next blow that you take.',
    mage: 'Hits for double damage.',
    rogue: 'Dodges the next attack, and makes the next hit critical.',
  }[heroClass]
  return `${effect} Once in ${skillEvery} turns of a fight.`
}

/** What is known of a room on the map or behind a door. */
export function nameMapRoom(room: MapRoom): string {
  if ('hint' in room) return HINT_WORDS[room.hint]
  if (room.enemy && !room.spent) return `${ENEMY_NAMES[room.enemy]} waits`
  if (room.kind === 'healing' && room.spent) return 'Dry spring'
  if (room.kind === 'treasure' && room.spent) return 'Empty treasury'
  return ROOM_NAMES[room.kind]
}

export function describeProgress(deepest: Progress): string | undefined {
  const floors = Object.entries(deepest).map(([name, floor]) => `${capitalised(name)} ${floor}`)
  return floors.length > 0 ? `Deepest floor: ${floors.join(', ')}` : undefined
}

export function describeFacts(facts: Facts): string | undefined {
  const heroClass = Object.entries(CLASS_NAMES).find(([id]) => id === facts.class)?.[1]
  // The first release's history has no names.
  const hero = facts.name === undefined ? heroClass : `${facts.name} the ${heroClass}`
  return heroClass && `${hero}, floor ${facts.floor ?? 1}`
}
