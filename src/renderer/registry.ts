import type { GameUi } from './common/game-ui'
import { escape } from './escape'

export const gameUis: readonly GameUi[] = [escape]
