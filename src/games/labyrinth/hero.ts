import { z } from 'zod'
import { CLASSES, ITEMS, rowOf, type HeroClass, type ItemId, type SkillId } from './ids'
import { LIMITS } from './limits'
import { NO_STATUSES, type Statuses } from './statuses'
import type { Item, Tables } from './tables/schema'

const NAME_ERROR = `A name has 1 to ${LIMITS.nameLength} characters, on one line.`
export const nameSchema = z
  .string()
  .trim()
  .regex(new RegExp(`^\\P{Cc}{1,${LIMITS.nameLength}}$`, 'u'), NAME_ERROR)

const item = z.enum(ITEMS)
const count = z.int().min(0)

export const heroSchema = z.strictObject({
  name: nameSchema,
  class: z.enum(CLASSES),
  level: count.max(10_000),
  /** This counts only the experience towards the next level. */
  experience: count,
  health: count,
  maxHealth: count,
  /** Attack and defence leave out the equipment. */
  attack: count,
  defence: count,
  /** All that is carried, whether it is worn, waiting or has already had its lasting effect. */
  pack: z.array(item).readonly(),
  weapon: item.nullable(),
  armour: item.nullable(),
})
export type Hero = Readonly<z.infer<typeof heroSchema>>

export interface ItemAction {
  readonly type: 'use' | 'equip' | 'unequip'
  readonly item: ItemId
}

export interface Stats {
  readonly health: number
  readonly maxHealth: number
  readonly attack: number
  readonly defence: number
}

/** A stance is the hero's side of a fight. A victory ends all of it, and an escape only the poison. */
export interface Stance {
  /** Skills are ready after this many turns. */
  readonly cooldown: number
  /** The hero's Fury, Mana or Guile. */
  readonly resource: number
  /** The last skill that took a turn of this fight. */
  readonly last: SkillId | null
  /** A quick skill has been used this turn, and only one may be. */
  readonly hurried: boolean
  readonly statuses: Readonly<Statuses>
  /** Poison ends after this many turns. With 0 it lasts the fight. */
  readonly poisonTurns: number
}

export const freshStance = (heroClass: HeroClass, { classes }: Tables): Stance => ({
  cooldown: 0,
  resource: classes[heroClass].resource?.start ?? 0,
  last: null,
  hurried: false,
  statuses: NO_STATUSES,
  poisonTurns: 0,
})

export function newHero(name: string, heroClass: HeroClass, tables: Tables): Hero {
  const { health, attack, defence } = tables.classes[heroClass]
  const gear = { pack: [], weapon: null, armour: null }
  return {
    name,
    class: heroClass,
    level: 1,
    experience: 0,
    health,
    maxHealth: health,
    attack,
    defence,
    ...gear,
  }
}

/** Sums one property over what is worn. */
export function worn(hero: Hero, tables: Tables, property: Exclude<keyof Item, 'use'>): number {
  const of = (id: ItemId | null) => (id ? (rowOf(tables.items, id)[property] ?? 0) : 0)
  return of(hero.weapon) + of(hero.armour)
}

export function statsOf(hero: Hero, tables: Tables): Stats {
  const { health, maxHealth } = hero
  const fury = health * 2 <= maxHealth ? worn(hero, tables, 'fury') : 0
  return {
    health,
    maxHealth,
    attack: Math.max(1, hero.attack + worn(hero, tables, 'attack') + fury),
    defence: Math.max(0, hero.defence + worn(hero, tables, 'defence')),
  }
}

/** Health stays between 0 and the maximum. */
export function changeHealth(hero: Hero, change: number): Hero {
  return { ...hero, health: Math.max(0, Math.min(hero.maxHealth, hero.health + change)) }
}

export const slotOf = ({ use }: Item): 'weapon' | 'armour' | undefined =>
  use === 'weapon' || use === 'armour' ? use : undefined

/** A second piece of the same gear would be of no use. */
export const wants = (hero: Hero, id: ItemId, tables: Tables): boolean =>
  !slotOf(rowOf(tables.items, id)) || !hero.pack.includes(id)

/** A permanent item takes effect as it is picked up. */
export function receive(hero: Hero, id: ItemId, tables: Tables): Hero {
  if (!wants(hero, id, tables)) return hero
  const { use, maxHealth = 0, attack = 0, defence = 0 } = rowOf(tables.items, id)
  const carrying = { ...hero, pack: [...hero.pack, id] }
  return use === 'permanent'
    ? strengthen(carrying, { health: maxHealth, attack, defence })
    : carrying
}

function strengthen(hero: Hero, gain: { health: number; attack: number; defence: number }): Hero {
  return {
    ...hero,
    health: hero.health + gain.health,
    maxHealth: hero.maxHealth + gain.health,
    attack: hero.attack + gain.attack,
    defence: hero.defence + gain.defence,
  }
}

/** Lists what can be done with the pack. Nothing is drunk at full health, where it would be wasted. */
export function itemActions(hero: Hero, tables: Tables): ItemAction[] {
  return [...new Set(hero.pack)].flatMap((item): ItemAction[] => {
    const slot = slotOf(rowOf(tables.items, item))
    if (slot) return [{ type: hero[slot] === item ? 'unequip' : 'equip', item }]
    return rowOf(tables.items, item).use === 'drunk' && hero.health < hero.maxHealth
      ? [{ type: 'use', item }]
      : []
  })
}

export function handle(hero: Hero, { type, item }: ItemAction, tables: Tables): Hero {
  const slot = slotOf(rowOf(tables.items, item))
  if (slot) return { ...hero, [slot]: type === 'equip' ? item : null }
  const { heal = 0, maxHealth = 0 } = rowOf(tables.items, item)
  const pack = hero.pack.toSpliced(hero.pack.indexOf(item), 1)
  return changeHealth({ ...hero, pack, maxHealth: Math.max(1, hero.maxHealth + maxHealth) }, heal)
}

export function experienceNeeded(level: number, { level: { first, growth } }: Tables): number {
  let needed = first
  // Not `**`, whose last digit may differ between JavaScript engines.
  for (let reached = 1; reached < level; reached++) needed = Math.round(needed * growth)
  return needed
}

export function gainExperience(hero: Hero, gained: number, tables: Tables): Hero {
  let grown = { ...hero, experience: hero.experience + gained }
  for (let needed; grown.experience >= (needed = experienceNeeded(grown.level, tables));) {
    grown = {
      ...strengthen(grown, tables.level),
      level: grown.level + 1,
      experience: grown.experience - needed,
    }
  }
  return grown
}
