import { counted, percent } from '../../../base/words'
import type { ShownEffect } from '../enemy-view'
import type { EnemyView, MoveView, QuestView, StanceView } from '../view'
import { ENEMY_NAMES, nameMove } from './names'
import { badgesOf, describeGift } from './statuses'

/** Words one part of an enemy's move, such as `3 × 5 damage`. */
function describePart(effect: ShownEffect): string {
  const amount = effect.amount ?? 0
  switch (effect.do) {
    case 'hit':
      return `${effect.times ? `${effect.times} × ` : ''}${amount} damage${effect.pierces ? ' through block' : ''}`
    case 'status': {
      const gift = describeGift(effect.status, amount)
      if (effect.to === 'allies') return `its side gains ${gift}`
      if (effect.to === 'self') return `gains ${gift}`
      return effect.status === 'weak' || effect.status === 'exposed' ? `you are ${gift}` : gift
    }
    case 'heal':
      if (effect.of === 'damage') return 'heals by as much'
      return `heals ${effect.to === 'self' ? '' : 'the most hurt for '}up to ${amount}`
    case 'resource':
      return `saps ${-amount}`
    case 'summon':
      return `a ${ENEMY_NAMES[effect.enemy]} comes if it is alone`
    case 'grow':
      return `attack grows by ${percent(effect.share)}`
    case 'damage':
      return ''
  }
}

/** All that a move does, such as `Venomous bite, 6 damage, 2 poison`. */
export function describeMove({ id, kind, effects, takes, counter, last }: MoveView): string {
  if (kind === 'stunned') return 'Stunned, no move'
  const parts = [
    takes !== null && `takes ${percent(takes)} from hits`,
    counter > 0 && `strikes back for ${counter} if hit`,
    ...effects.map(describePart),
    last && 'and dies',
  ]
  return `${nameMove(id)}, ${parts.filter(Boolean).join(', ') || 'no damage'}`
}

/** Words the enemy's next move, such as `Attack, 10 damage (20 if enraged)`. */
export function describeIntent(enemy: EnemyView, { dodging, guarding }: StanceView): string {
  const { intent, move, damage, damageIfEnraged, healing } = enemy
  if (intent === 'heal') {
    const { least, most } = healing
    // Whatever the hero does, the fight is over first.
    if (most === 0) return nameMove(intent)
    return `${nameMove(intent)}, ${least === most ? most : `${least} to ${most}`} health`
  }
  if (damage === 0) return describeMove(move)
  // A dodge is spent on the first attack, and the first enemy may make one before the second does.
  if (dodging && enemy.slot === 0) return `${nameMove(intent)}, which you will dodge`
  const enraged = damageIfEnraged ? ` (${damageIfEnraged} if enraged)` : ''
  const caveat = dodging ? ', unless you dodge it' : guarding ? ' before your guard' : ''
  return describeMove(move) + enraged + caveat
}

/** What comes after the next move, such as `Then Smash, 21 damage`. */
export function describeNext({ later: [next] }: EnemyView): string | undefined {
  if (!next) return undefined
  if (next.kind === 'stunned') return 'Then still stunned'
  return `Then ${nameMove(next.id)}${next.damage > 0 ? `, ${next.damage} damage` : ''}`
}

export const describeBreak = ({ breakIn }: EnemyView): string | undefined =>
  breakIn === null ? undefined : `Breaks after ${breakIn} more damage`

export function describeBreath({ breathIn }: EnemyView): string | undefined {
  if (!breathIn) return undefined
  return breathIn === 1 ? 'Then Fire Breath' : `Fire Breath in ${breathIn} turns`
}

/** What to know beyond the next move. In Classic an enemy may heal instead, so only its fire is sure. */
export function describeOutlook(enemy: EnemyView, { adventure }: QuestView): string[] {
  const lines = adventure ? [describeBreak(enemy), describeNext(enemy)] : [describeBreath(enemy)]
  return lines.filter((line) => line !== undefined)
}

export const describeCooldown = ({ cooldown }: StanceView): string =>
  `Ready in ${counted(cooldown, 'turn')}`

export function describeStance({ stance, enemy }: QuestView): string[] {
  const turns = stance.poisonTurns
  // Only a run of the first rules carries such poison out of a fight.
  const when = enemy ? 'for' : 'in the next fight, for'
  return badgesOf(stance.statuses).map(({ status, name }) =>
    status === 'poison' && turns > 0 ? `Poisoned ${when} ${counted(turns, 'turn')}` : name,
  )
}
