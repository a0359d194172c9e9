import { survey, type Survey } from '../../kit/survey'
import type { Event } from '../events'
import type { QuestView, View } from '../view'
import { describeEvent } from './events'
import { describeIntent } from './fight'
import { ENEMY_NAMES, nameMapRoom, ROOM_NAMES } from './names'

/** One step of a watched game, for someone who cannot see it. */
export function describeStep(view: View, events: readonly Event[]): string {
  if (view.stage === 'opening') return 'A hero is about to enter the labyrinth.'
  const { health, maxHealth } = view.hero
  return [
    ...events.map(describeEvent),
    `${ROOM_NAMES[view.room.kind]}.`,
    `You have ${health} of ${maxHealth} health.`,
    ...(view.outcome === 'playing' ? describeAhead(view) : []),
  ].join(' ')
}

function describeAhead({ enemy, room, stance }: QuestView): string[] {
  if (enemy) {
    return [
      `${ENEMY_NAMES[enemy.kind]} has ${enemy.health} health.`,
      `Next: ${describeIntent(enemy, stance)}.`,
    ]
  }
  return room.doors.map(({ heading, behind }) => `To the ${heading}: ${nameMapRoom(behind)}.`)
}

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
