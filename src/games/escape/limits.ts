export const LIMITS = {
  side: { min: 3, max: 40 },
  health: { min: 1, max: 100 },
  damage: { min: 0, max: 100 },
  /** The bug's. The monster's is twice as much, and cannot pass 1. */
  turnChance: { min: 0, max: 1 / 2 },
  enemies: 50,
  crates: 50,
  platesAndGates: 30,
  torch: { min: 1, max: 1000 },
  /** A position of the player has as many states as there are ways for the enemies with dice to stand. */
  odds: {
    turns: 200,
    enemiesWithDice: 8,
    /** `quick` takes about a second, and bounds the search for par and the longer look-ahead. */
    states: { perTurn: 12e6, inAll: 300e6, quick: 100e6 },
  },
  /** The work that one question may take, as `solver/budget.ts` counts it. */
  searchSteps: 2.5e6,
  reviewTurns: 100,
  /** In a room with chance, par is the fewest turns within which best play wins this often. */
  parChance: 0.9,
} as const

/** How a room may be drawn. It changes no rule. */
export const ROOM_LOOKS = [
  'cells',
  'storeroom',
  'kennels',
  'cistern',
  'forge',
  'fungus',
  'summit',
] as const
