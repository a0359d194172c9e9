import type { GameUi } from './common/game-ui'
import { escape } from './escape'
import { labyrinth } from './labyrinth'

export const gameUis: readonly GameUi[] = [escape, labyrinth]
