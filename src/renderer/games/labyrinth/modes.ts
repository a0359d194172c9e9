import type { Progress } from '../../../games/labyrinth/progress'
import type { GameSummary } from '../../../shared/contract'
import type { Mode } from '../../ui/game-ui'

export const MODES = {
  classic: {
    level: 'labyrinth/classic',
    name: 'Classic',
    about: 'One floor and one dragon, in a few minutes. A good place to begin.',
  },
  adventure: {
    level: 'labyrinth/adventure',
    name: 'Adventure',
    about: 'Five floors, five bosses, skills and perks. Every fight is a decision.',
  },
  daily: {
    level: 'labyrinth/daily',
    name: 'Daily',
    about: 'Today’s adventure, the same for everyone.',
    hasOwnSeed: true,
  },
} as const satisfies Record<string, Mode>

/** Adventure is offered after a first win, and to anyone who has set out on one already. */
export const suggestMode = ({ won, progress }: GameSummary): Mode | undefined =>
  won > 0 || (progress as Progress).adventure ? MODES.adventure : undefined
