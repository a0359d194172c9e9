import type { CourseUi } from '../ui/course-ui'
import type { GameUi } from '../ui/game-ui'
import { escape } from '../games/escape'
import { escapeBots } from '../games/escape/bots'
import { labyrinth } from '../games/labyrinth'
import { labyrinthBots } from '../games/labyrinth/bots'
import { striker } from '../games/striker'

export const gameUis: readonly GameUi[] = [escape, labyrinth]

export const courseUis: readonly CourseUi[] = [striker, escapeBots, labyrinthBots]
