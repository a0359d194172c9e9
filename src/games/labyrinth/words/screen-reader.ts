import { survey, type Survey } from '../../kit/survey'
import { listOf } from '../../../base/words'
import type { Event } from '../events'
import type { QuestView, View } from '../view'
import { describeEvents } from './events'
import { describeIntent, describeOutlook, describeStance } from './fight'
import { nameEnemy, nameMapRoom, nameOf } from './names'
import { badgesOf } from './statuses'
import { describeRoom, nameRoom } from './story'

/** One step of a watched game, for someone who cannot see it. */
export function describeStep(view: View, events: readonly Event[]): string {
  if (view.stage === 'opening') return 'A hero is about to enter the labyrinth.'
  const { health, maxHealth } = view.hero
  return [
    ...describeEvents(events),
    `${nameRoom(view)}.`,
    `You have ${health} of ${maxHealth} health.`,
    ...(view.outcome === 'playing' ? describeAhead(view) : []),
  ].join(' ')
}

function describeAhead(view: QuestView): string[] {
  const { enemies, room, stance, resource, perkOffer, dilemma } = view
  if (enemies.length > 0) {
    return [
      ...(resource ? [`${stance.resource} ${nameOf(resource.name)}`] : []),
      ...describeStance(view),
      ...enemies.flatMap((enemy) => [
        `${nameEnemy(enemy, enemies)} has ${enemy.health} health`,
        ...badgesOf(enemy.statuses).map(({ name }) => name),
        `Next: ${describeIntent(enemy, stance)}`,
        ...describeOutlook(enemy, view),
      ]),
    ].map((part) => `${part}.`)
  }
  if (perkOffer.length > 0)
    return [
      `Choose a perk: ${listOf(
        perkOffer.map(({ id }) => nameOf(id)),
        'or',
      )}.`,
    ]
  if (dilemma && room.kind === 'trap') return [describeRoom(view)]
  return [
    ...(dilemma ? [describeRoom(view)] : []),
    ...(view.options.some(({ action }) => action.type === 'descend') ? ['Stairs lead down.'] : []),
    ...room.doors.map(({ heading, behind }) => `To the ${heading}: ${nameMapRoom(behind)}.`),
  ]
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
