import { itemAt } from '../../../base/lists'
import type { RoomKind } from '../../../games/labyrinth/layout'
import type { QuestView } from '../../../games/labyrinth/view'
import type { Drawing } from './art/drawing'
import { drawingOf, placeOf } from './art/gallery'
import type { Place } from './art/scenery'

/** Classic's floors go on for ever, so they take these looks in turn. */
const PLACES = ['warren', 'crypt', 'grotto', 'forge']

export const placeFor = ({ floor, room }: QuestView): Place =>
  placeOf(room.kind === 'boss' ? 'lair' : itemAt(PLACES, (floor - 1) % PLACES.length))

/** What stands in a room before it is spent, and after. */
const PROPS: Record<RoomKind, readonly [string, string]> = {
  start: ['gate', 'gate'],
  combat: ['empty-chest', 'empty-chest'],
  treasure: ['chest', 'empty-chest'],
  trap: ['trap', 'trap'],
  healing: ['spring', 'dry-spring'],
  boss: ['stairs', 'stairs'],
}

export const propFor = ({ kind, spent }: { kind: RoomKind; spent: boolean }): Drawing =>
  drawingOf(PROPS[kind][spent ? 1 : 0])
