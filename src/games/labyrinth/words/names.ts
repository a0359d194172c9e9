import type { Facts } from '../../kit/game'
import { percent } from '../../../base/words'
import type { Stats } from '../hero'
import type { EnemyKind, HeroClass, ItemId, Move, SkillId } from '../ids'
import type { Hint, RoomKind } from '../layout'
import type { Progress } from '../progress'
import type { Loot } from '../tables/schema'
import type { ClassView, EnemyView, MapRoom, OpeningView } from '../view'

type Standing = Pick<EnemyView, 'kind' | 'slot'>

export const CLASS_NAMES: Record<HeroClass, string> = {
  warrior: 'Warrior',
  mage: 'Mage',
  rogue: 'Rogue',
}

/** Each class's first skill, which in Classic is its only one. */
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
  'goblin-shaman': 'Goblin Shaman',
  puffcap: 'Puffcap',
  'fire-imp': 'Fire Imp',
  drake: 'Drake',
  'goblin-king': 'Grubnash',
  'bone-knight': 'Sir Morrow',
  broodmother: 'Broodmother',
  colossus: 'Iron Colossus',
}

/** What to know on meeting an enemy in Adventure. */
const HABITS: Record<EnemyKind, string> = {
  goblin: 'A jab, then a lunge, and it gets bolder each time.',
  archer: 'Hit it hard while it aims, and the shot is spoiled.',
  skeleton: 'Little gets past its shield, and it lunges as the shield comes down.',
  dragon: 'It fights in three ways: on its hoard, on the wing, and in a rage.',
  spider: 'Block all of its bite, or the venom stays for the whole fight.',
  ogre: 'It winds up, then smashes. Break the wind-up, or be ready.',
  bat: 'It heals by as much as it takes from you.',
  golem: 'Its stone turns small blows aside. Save up while it braces.',
  cultist: 'Each chant makes its whole side stronger.',
  wraith: 'Its chill goes through block, and its wail saps your strength for skills.',
  'goblin-shaman': 'It heals its friend, and eggs it on.',
  puffcap: 'It swells, and then it bursts. Kill it first, or take cover.',
  'fire-imp': 'It is frail, but every jeer counts three times in its flurry.',
  drake: 'It inhales before it spits, and bites back while it bristles.',
  'goblin-king': 'He never fights alone for long. His goblins run when he falls.',
  'bone-knight': 'Strike while he parries, and he strikes back. Wait for the opening.',
  broodmother: 'Her poison only ever grows. This is a race.',
  colossus: 'Its hammer is too heavy to block. Save all that you have, and break it.',
}

const CLASSIC_HABITS: Partial<Record<EnemyKind, string>> = {
  goblin: 'It fights plainly, and not very well.',
  archer: 'It shoots first, once, as you come through the door.',
  skeleton: 'It is slow to fall, and its bones would make good armour.',
  dragon: 'Every sixth turn it breathes fire. Wounded by half, it rages.',
  spider: 'Its venom goes on hurting, whatever your defence.',
  ogre: 'It winds up for a turn, then smashes.',
  golem: 'While it braces, your blows do little. Use that turn well.',
  cultist: 'Each chant makes it stronger. End this quickly.',
  wraith: 'Its chill passes straight through armour.',
}

export const describeHabit = (kind: EnemyKind, adventure: boolean): string =>
  (adventure ? undefined : CLASSIC_HABITS[kind]) ?? HABITS[kind]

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
  elite: 'Champion’s Hall',
  event: 'Candlelit Room',
}

const HINT_WORDS: Record<Hint, string> = {
  growl: 'Something stirs',
  glint: 'A glint of gold',
  water: 'Running water',
  heat: 'Terrible heat',
  silence: 'Silence',
  roar: 'A champion, and its hoard',
  candle: 'Candlelight',
}

const BOSS_HINTS: Partial<Record<EnemyKind, string>> = {
  'goblin-king': 'The drums of a king',
  'bone-knight': 'A deathly cold',
  broodmother: 'A wall of webs',
  colossus: 'A giant’s hammer',
}

/** These go by a name of their own, with no "the". */
const NAMED: readonly EnemyKind[] = ['dragon', 'goblin-king', 'bone-knight']

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`)

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const theEnemy = (kind: EnemyKind): string =>
  NAMED.includes(kind) ? ENEMY_NAMES[kind] : `the ${ENEMY_NAMES[kind]}`

/** A row's name is its id in words, such as `War Cry`. */
export const nameOf = (id: string): string => id.split('-').map(capitalised).join(' ')

export const nameSkill = (id: SkillId): string => (id === 'bash' ? SKILL_NAMES.warrior : nameOf(id))

/** Names what does damage without a swing: `poison`, `burn` or `riposte`, or a perk. */
export const nameStrike = (id: string): string =>
  ['poison', 'burn', 'riposte'].includes(id) ? id : nameOf(id)

const MOVE_NAMES = new Map([
  ['breath', 'Fire Breath'],
  ['venom', 'Venomous bite'],
])

export const nameMove = (id: Move): string =>
  MOVE_NAMES.get(id) ?? capitalised(id.replaceAll('-', ' '))

/** Names an enemy that is alive. Two of a kind are numbered, as `Goblin 1` and `Goblin 2`. */
export function nameEnemy({ kind, slot }: Standing, all: readonly Standing[]): string {
  const hasTwin = all.some((other) => other.kind === kind && other.slot !== slot)
  return hasTwin ? `${ENEMY_NAMES[kind]} ${slot + 1}` : ENEMY_NAMES[kind]
}

export const nameLoot = ({ item, count }: Loot): string =>
  count > 1 ? `${count} ${ITEM_NAMES[item]}s` : ITEM_NAMES[item]

export function describeGain({ health, attack, defence }: Omit<Stats, 'maxHealth'>): string {
  return `${signed(health)} health, ${signed(attack)} attack, ${signed(defence)} defence`
}

const STYLES: Record<HeroClass, string> = {
  warrior: 'Trades blows, and turns them into Fury.',
  mage: 'Spends Mana in bursts, and Defends to get it back. Magic ignores defence.',
  rogue: 'Sets up one turn for the next, and lets poison do the rest.',
}

export function describeTrait(card: ClassView): string {
  const { criticalChance, ignoresDefence, resource } = card
  if (resource) return STYLES[card.class]
  if (criticalChance > 0)
    return `${percent(criticalChance)} of hits are critical, for double damage.`
  return ignoresDefence
    ? 'Magic ignores defence, but the Mage breaks easily.'
    : 'Outlasts whatever stands in the way.'
}

/** Words a class's skill in Classic. */
export function describeSkill(heroClass: HeroClass, { skillEvery }: OpeningView['fight']): string {
  const effect = {
    warrior: 'Hits, and halves the next blow that you take.',
    mage: 'Hits for double damage.',
    rogue: 'Dodges the next attack, and makes the next hit critical.',
  }[heroClass]
  return `${effect} Once in ${skillEvery} turns of a fight.`
}

/** What is known of a room on the map or behind a door. */
export function nameMapRoom(room: MapRoom): string {
  if ('hint' in room) return (room.boss && BOSS_HINTS[room.boss]) ?? HINT_WORDS[room.hint]
  if (room.stairs) return 'Stairs down'
  if (room.enemy && !room.spent) return `${ENEMY_NAMES[room.enemy]} waits`
  if (room.kind === 'healing' && room.spent) return 'Dry spring'
  if (room.kind === 'treasure' && room.spent) return 'Empty treasury'
  return ROOM_NAMES[room.kind]
}

export function describeProgress({ adventure = {}, ...classic }: Progress): string | undefined {
  const deepest = Object.entries(classic).map(([name, floor]) => `${capitalised(name)} ${floor}`)
  const furthest = Object.entries(adventure).map(
    ([name, { floor, won }]) => `${capitalised(name)} ${won ? 'won' : `floor ${floor}`}`,
  )
  const parts = [
    deepest.length > 0 && `Deepest floor: ${deepest.join(', ')}`,
    furthest.length > 0 && `Adventure: ${furthest.join(', ')}`,
  ]
  return parts.filter(Boolean).join('. ') || undefined
}

export function describeFacts(facts: Facts): string | undefined {
  const heroClass = Object.entries(CLASS_NAMES).find(([id]) => id === facts.class)?.[1]
  // The first release's history has no names.
  const hero = facts.name === undefined ? heroClass : `${facts.name} the ${heroClass}`
  return heroClass && `${hero}, floor ${facts.floor ?? 1}`
}
