import type { EnemyKind, Room } from '../room'

/** What a generated room is made of, and what it must come to. */
export interface Recipe extends Pick<Room, 'rows' | 'columns' | 'look' | 'idea' | 'nudge'> {
  readonly walls: number
  /** The tiles, in a row, that are the only way to the exit. The first is next to it. */
  readonly barrier: string
  /** The tiles that are strewn over the floor. */
  readonly strewn: string
  readonly enemies: readonly EnemyKind[]
  /** The room must be lost when any one of these letters is turned to wall, so that its idea is true. */
  readonly needs: string
  readonly leastPar: number
}

const LAST_PUSH =
  'Work backwards. From which side must the last push come, and how will you get there?'

export const RECIPES = {
  easy: [
    {
      ...{ rows: 5, columns: 6, walls: 7, look: 'cells', leastPar: 7 },
      ...{ barrier: '', strewn: '^', needs: '', enemies: ['monster', 'monster', 'guard'] },
      idea: 'Find the way, and pick your moment.',
      nudge: 'Walk into a wall to wait until the way is clear.',
    },
  ],
  medium: [
    {
      ...{ rows: 5, columns: 6, walls: 5, look: 'forge', leastPar: 18 },
      ...{ barrier: 'X', strewn: 'xC', needs: 'C', enemies: ['monster'] },
      idea: 'The gate needs a weight on its plate.',
      nudge: LAST_PUSH,
    },
    {
      ...{ rows: 5, columns: 6, walls: 4, look: 'storeroom', leastPar: 16 },
      ...{ barrier: 'O', strewn: 'C', needs: 'C', enemies: ['guard'] },
      idea: 'A pit cuts the exit off, and there is one crate.',
      nudge: LAST_PUSH,
    },
    {
      ...{ rows: 5, columns: 6, walls: 5, look: 'cistern', leastPar: 18 },
      ...{ barrier: 'O', strewn: 'C', needs: 'C', enemies: ['hunter'] },
      idea: 'One pit, one crate and one hunter.',
      nudge: 'The pit can take the hunter as well as the crate, but only in that order.',
    },
    {
      ...{ rows: 5, columns: 7, walls: 8, look: 'fungus', leastPar: 15 },
      ...{ barrier: 'X', strewn: 'x', needs: 'x', enemies: ['hunter'] },
      idea: 'The gate needs a weight on its plate, and there is no crate.',
      nudge: 'The hunter must be on the plate just as you come to the gate. Lead it there.',
    },
  ],
  hard: [
    {
      ...{ rows: 5, columns: 7, walls: 7, look: 'summit', leastPar: 24 },
      ...{ barrier: 'X', strewn: 'xCO', needs: 'C', enemies: ['hunter'] },
      idea: 'There is a crate to move, and a hunter that gives you no peace.',
      nudge:
        'Work out the crate’s way to the plate first. Then see where the hunter can be left, or lost.',
    },
    {
      ...{ rows: 5, columns: 7, walls: 5, look: 'forge', leastPar: 23 },
      ...{ barrier: 'OX', strewn: 'xCC', needs: 'Cx', enemies: [] },
      idea: 'There is a gate, and a pit behind it.',
      nudge:
        'Before you touch either crate, decide which is for the pit, and what will hold the gate as it passes.',
    },
    {
      ...{ rows: 5, columns: 7, walls: 8, look: 'fungus', leastPar: 21 },
      ...{ barrier: 'XD', strewn: 'xKO', needs: 'x', enemies: ['hunter'] },
      idea: 'You need the key, and then a weight on the plate.',
      nudge:
        'Keep the hunter out of the pit. It must be on the plate just as you come to the gate.',
    },
  ],
} as const satisfies Record<string, readonly Recipe[]>

export type Difficulty = keyof typeof RECIPES
