import type { Event } from '../../games/labyrinth/events'
import type { Action } from '../../games/labyrinth/state'
import type { View } from '../../games/labyrinth/view'
import type { ScreenProps } from '../common/game-ui'

export type LabyrinthProps = ScreenProps<View, Event, Action>

/** The place in a menu that a number key stands for, by its place on the keyboard. */
export function menuIndexOf({ code, repeat }: KeyboardEvent): number | undefined {
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]
  return digit && !repeat ? Number(digit) - 1 : undefined
}
