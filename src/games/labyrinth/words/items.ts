import { percent } from '../../../base/words'
import type { Stats } from '../hero'
import type { Item } from '../tables/schema'
import { capitalised, signed } from './names'

/** What gear can do that attack and defence do not show: while it is worn, and once it is not. */
const POWERS = [
  {
    key: 'healOnKill',
    worn: (amount: number) => `each kill heals up to ${amount}`,
    lost: 'kills no longer heal you',
  },
  {
    key: 'thorns',
    worn: (amount: number) => `thorns do ${amount} to an enemy that hits you on its turn`,
    lost: 'no more thorns',
  },
  {
    key: 'frailty',
    worn: (share: number) => `enemies hit you ${percent(share)} harder`,
    lost: 'enemies no longer hit you harder',
  },
  {
    key: 'fury',
    worn: (amount: number) => `attack ${signed(amount)} at half health or less`,
    lost: 'no more extra attack at half health',
  },
] as const

export const describePowers = (item: Item): string[] =>
  POWERS.flatMap(({ key, worn }) => (item[key] ? worn(item[key]) : []))

export const describeLostPowers = (item: Item): string[] =>
  POWERS.flatMap(({ key, lost }) => (item[key] ? lost : []))

const KINDS = { drunk: '', permanent: 'Permanent: ', weapon: 'Weapon: ', armour: 'Armour: ' }

export function describeItem(item: Item): string {
  const effects = [
    item.heal && `restores up to ${item.heal} health`,
    item.maxHealth && `maximum health ${signed(item.maxHealth)}`,
    item.attack && `attack ${signed(item.attack)}`,
    item.defence && `defence ${signed(item.defence)}`,
    ...describePowers(item),
  ]
  return capitalised(KINDS[item.use] + effects.filter(Boolean).join(', '))
}

const STAT_NAMES = { health: 'health', maxHealth: 'maximum', attack: 'attack', defence: 'defence' }

/** A line for each figure that changes, such as `attack 15 → 20`. */
export function describeChanges(before: Stats, after: Stats): string[] {
  return (['health', 'maxHealth', 'attack', 'defence'] as const)
    .filter((stat) => before[stat] !== after[stat])
    .map((stat) => `${STAT_NAMES[stat]} ${before[stat]} → ${after[stat]}`)
}
