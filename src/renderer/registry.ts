import type { CourseUi } from './common/course-ui'
import type { GameUi } from './common/game-ui'
import { escape } from './escape'
import { escapeBots } from './escape/bots'
import { labyrinth } from './labyrinth'
import { labyrinthBots } from './labyrinth/bots'
import { striker } from './striker'

export const gameUis: readonly GameUi[] = [escape, labyrinth]

export const courseUis: readonly CourseUi[] = [striker, escapeBots, labyrinthBots]
