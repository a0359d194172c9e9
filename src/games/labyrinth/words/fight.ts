import { counted } from '../../../base/words'
import type { Move } from '../ids'
import type { Stance } from '../hero'
import type { EnemyView, QuestView } from '../view'

const MOVE_NAMES: Record<Move, string> = {
  attack: 'Attack',
  heal: 'Heal',
  breath: 'Fire Breath',
  venom: 'Venomous bite',
  'wind-up': 'Wind up',
  smash: 'Smash',
  drain: 'Drain',
  brace: 'Brace',
  chant: 'Chant',
  chill: 'Chill',
}

/** Words the enemy's next move, such as `Attack, 10 damage (20 if enraged)`. */
export function describeIntent(enemy: EnemyView, { dodging, guarding }: Stance): string {
  const { intent, damage, damageIfEnraged, healing } = enemy
  const move = MOVE_NAMES[intent]
  if (intent === 'heal') {
    const { least, most } = healing
    // Whatever the hero does, the fight is over first.
    if (most === 0) return move
    return `${move}, ${least === most ? most : `${least} to ${most}`} health`
  }
  if (damage === 0) return `${move}, no damage`
  if (dodging) return `${move}, which you will dodge`
  const enraged = damageIfEnraged ? ` (${damageIfEnraged} if enraged)` : ''
  return `${move}, ${damage} damage${enraged}${guarding ? ' before your guard' : ''}`
}

export function describeBreath({ breathIn }: EnemyView): string | undefined {
  if (!breathIn) return undefined
  return breathIn === 1 ? 'Then Fire Breath' : `Fire Breath in ${breathIn} turns`
}

export const describeCooldown = ({ cooldown }: Stance): string =>
  `Ready in ${counted(cooldown, 'turn')}`

export function describeStance({ stance, enemy }: QuestView): string[] {
  const { guarding, dodging, sureCritical, poison } = stance
  // Only a run of the first rules carries poison out of a fight.
  const when = enemy ? 'for' : 'in the next fight, for'
  const states = [
    guarding && 'Guarding',
    dodging && 'Hidden',
    sureCritical && 'Critical ready',
    poison && `Poisoned ${when} ${counted(poison.turns, 'turn')}`,
  ]
  return states.filter((state) => typeof state === 'string')
}
