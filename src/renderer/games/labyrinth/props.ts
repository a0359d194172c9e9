import type { Event } from '../../../games/labyrinth/events'
import type { Action } from '../../../games/labyrinth/state'
import type { View } from '../../../games/labyrinth/view'
import type { ScreenProps } from '../../ui/game-ui'

export type LabyrinthProps = ScreenProps<View, Event, Action>
