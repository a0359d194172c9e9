import { counted, percent } from '../../../base/words'
import type { Intent } from '../ids'
import { EXPOSED, FLAGS, STATUSES, WEAK, type Status, type Statuses } from '../statuses'
import { capitalised } from './names'

const forTurns = (turns: number) => `for ${counted(turns, 'turn')}`

const MEANINGS: Record<Status, (amount: number) => string> = {
  block: (amount) => `Stops ${amount} damage this turn.`,
  ward: (amount) => `Stops ${amount} damage, and lasts until it is used.`,
  riposte: (amount) => `Each hit that comes this turn is answered for ${amount}.`,
  guard: () => 'Halves the next blow.',
  dodge: () => 'The next attack misses altogether.',
  critical: () => 'The next attack or skill that hits does double damage.',
  might: (amount) => `Attack is ${amount} higher for this fight.`,
  poison: (amount) => `Loses ${amount} health each turn, whatever the block.`,
  burn: (amount) => `Loses ${amount} health this turn, and then the burn fades.`,
  weak: (turns) => `Hits do ${percent(1 - WEAK)} less ${forTurns(turns)}.`,
  exposed: (turns) => `Takes ${percent(EXPOSED - 1)} more from hits ${forTurns(turns)}.`,
  stun: () => 'Loses its move, and any blow that it was winding up.',
  wary: (turns) => `Cannot be frozen ${forTurns(turns)}. It can still be broken.`,
}

export const explainStatus = (status: Status, amount: number): string => MEANINGS[status](amount)

const FLAG_NAMES: Partial<Record<Status, string>> = {
  guard: 'Guarding',
  dodge: 'Hidden',
  critical: 'Critical ready',
  stun: 'Stunned',
}

/** Such as `Poison 4` or `Stunned`. */
export const nameStatus = (status: Status, amount: number): string =>
  FLAG_NAMES[status] ?? `${capitalised(status)} ${amount}`

/** What is given, such as `4 poison` or `weak for 2 turns`. */
export function describeGift(status: Status, amount: number): string {
  if (status === 'weak' || status === 'exposed') return `${status} ${forTurns(amount)}`
  return FLAGS.includes(status) ? nameStatus(status, amount).toLowerCase() : `${amount} ${status}`
}

export interface Badge {
  readonly status: Status
  readonly amount: number
  readonly name: string
  readonly meaning: string
}

/** Lists the statuses that a fighter has. */
export const badgesOf = (statuses: Readonly<Statuses>): Badge[] =>
  STATUSES.filter((status) => statuses[status] > 0).map((status) => {
    const amount = statuses[status]
    return {
      status,
      amount,
      name: nameStatus(status, amount),
      meaning: explainStatus(status, amount),
    }
  })

/** What each kind of move asks of the player. */
export const INTENT_ADVICE: Record<Intent, string> = {
  attack: 'It will hit you. Block it, or kill it first.',
  heavy: 'A great blow. Block it, dodge it or stop it.',
  windup: 'A great blow is coming. This turn is yours.',
  shield: 'Your hits do little this turn. Prepare, or hit something else.',
  counter: 'It strikes back if you hit it this turn. Do something else.',
  heal: 'It will undo your work, unless it dies first.',
  empower: 'Its side grows stronger, so a long fight will cost you.',
  hex: 'It will afflict you. What comes with a hit is stopped if you block all of it.',
  summon: 'It calls for help, if it is alone.',
  stunned: 'It loses this move.',
}
