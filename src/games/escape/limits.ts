export const LIMITS = {
  side: { min: 3, max: 40 },
  health: { min: 1, max: 100 },
  damage: { min: 0, max: 100 },
  /** The bug's. The monster's is twice as much, and cannot pass 1. */
  turnChance: { min: 0, max: 1 / 2 },
  enemies: 50,
} as const
