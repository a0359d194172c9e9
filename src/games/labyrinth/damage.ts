import type { Enemy } from './enemy'
import { statsOf, worn, type Hero } from './hero'
import type { Move } from './ids'
import type { Setup } from './setup'
import type { Tables } from './tables'

/** A blow does attack less defence, but never less than a share of the attack. */
function blow(attack: number, defence: number, { fight }: Tables): number {
  return Math.max(attack - defence, Math.ceil(attack * fight.leastShare))
}

/** `power` is 1 for a plain hit, and more for a critical one or a fireball. */
export function heroDamage(hero: Hero, enemy: Enemy, power: number, { tables }: Setup): number {
  const defence = tables.classes[hero.class].ignoresDefence ? 0 : enemy.defence
  const full = blow(statsOf(hero, tables).attack, defence, tables) * power
  return Math.ceil(enemy.intent === 'brace' ? full * tables.moves.brace : full)
}

/** A move that is no blow does 0 damage. */
export function enemyDamage(enemy: Enemy, move: Move, hero: Hero, setup: Setup): number {
  const { tables } = setup
  const full = fullDamage(enemy.attack, move, statsOf(hero, tables).defence, tables)
  return scaled(full * (1 + worn(hero, tables, 'frailty')), setup)
}

export const venomDamage = (enemy: Enemy, setup: Setup): number =>
  scaled(enemy.attack * setup.tables.moves.venom.share, setup)

/** The setting can soften a blow, but not to nothing. */
const scaled = (damage: number, { enemyDamage }: Setup): number =>
  damage > 0 ? Math.max(1, Math.round((damage * enemyDamage) / 100)) : 0

function fullDamage(attack: number, move: Move, defence: number, tables: Tables): number {
  const { breath, smash, chill } = tables.moves
  switch (move) {
    case 'attack':
    case 'venom':
    case 'drain':
      return blow(attack, defence, tables)
    case 'breath':
      return Math.max(attack * breath.attack - defence * breath.defence, attack * breath.leastShare)
    case 'smash':
      return blow(attack * smash, defence, tables)
    case 'chill':
      return attack * chill
    case 'heal':
    case 'wind-up':
    case 'brace':
    case 'chant':
      return 0
  }
}
