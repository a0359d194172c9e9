/** The hero's side of a fight. A kill ends all of it, and an escape ends only the poison. */
export interface Stance {
  /** Turns until the skill is ready. */
  readonly cooldown: number
  readonly guarding: boolean
  readonly dodging: boolean
  readonly sureCritical: boolean
  readonly poison: { readonly damage: number; readonly turns: number } | null
}

export const AT_EASE: Stance = {
  cooldown: 0,
  guarding: false,
  dodging: false,
  sureCritical: false,
  poison: null,
}
