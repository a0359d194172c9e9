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
