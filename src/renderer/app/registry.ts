import type { CourseUi } from '../ui/course-ui'
import type { LevelKit } from '../ui/editing/level-kit'
import type { GameUi } from '../ui/game-ui'
import { escape } from '../games/escape'
import { escapeBots } from '../games/escape/bots'
import { labyrinth } from '../games/labyrinth'
import { labyrinthBots } from '../games/labyrinth/bots'
import { striker } from '../games/striker'

export const gameUis: readonly GameUi[] = [escape, labyrinth]

export const courseUis: readonly CourseUi[] = [striker, escapeBots, labyrinthBots]

/** Each game's part of the level editor. */
export const loadLevelKits = (): Promise<LevelKit[]> =>
  Promise.all([
    import('../games/striker/editor').then(({ strikerKit }) => strikerKit),
    import('../games/escape/editor').then(({ escapeKit }) => escapeKit),
  ])
