import { survey, type Survey } from '../../kit/survey'
import type { View } from '../view'
import { nameMapRoom } from './names'

/** There is no map until the hero has set out. */
export function surveyBoard(view: View): Survey | undefined {
  if (view.stage === 'opening') return undefined
  const rooms = view.map.map((room) => {
    const name = nameMapRoom(room)
    return 'doors' in room
      ? { at: room.at, mark: name.charAt(0), text: `${name}. Doors: ${room.doors.join(', ')}.` }
      : { at: room.at, mark: '?', text: `Not entered. ${name}.` }
  })
  const hero = { at: view.at, mark: '@', text: 'You are here.' }
  return survey({ rows: view.size, columns: view.size }, view.at, [hero, ...rooms], 'Unknown.')
}
