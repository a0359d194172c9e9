export const STATUSES = [
  ...['block', 'ward', 'riposte', 'guard', 'dodge', 'critical', 'might'],
  ...['poison', 'burn', 'weak', 'exposed', 'stun', 'wary'],
] as const
export type Status = (typeof STATUSES)[number]

/** How much of each status a fighter has. `words/statuses.ts` says what each does. */
export type Statuses = Record<Status, number>

export const NO_STATUSES: Readonly<Statuses> = {
  block: 0,
  ward: 0,
  riposte: 0,
  guard: 0,
  dodge: 0,
  critical: 0,
  might: 0,
  poison: 0,
  burn: 0,
  weak: 0,
  exposed: 0,
  stun: 0,
  wary: 0,
}

/** A fighter has these or has not. All others add up. */
export const FLAGS: readonly Status[] = ['guard', 'dodge', 'critical', 'stun']

/** A weak fighter's hits do this share of their damage. */
export const WEAK = 0.7
/** Hits on an exposed fighter do this share of their damage. */
export const EXPOSED = 1.5
/** An enemy that has lost a turn cannot be stunned for this many more. It can still be broken. */
export const WARY_TURNS = 3
/** A broken wind-up leaves its enemy exposed for this many turns, counting the present one. */
export const BROKEN_TURNS = 2
/** An enemy with this share of its health, or less, is dying. */
export const DYING = 0.35
