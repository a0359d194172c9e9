import { itemAt } from '../../../base/lists'
import { listOf } from '../../../base/words'
import type { Source } from '../events'
import type { RoomKind } from '../layout'
import type { QuestView } from '../view'
import { capitalised, ENEMY_HABITS, ITEM_NAMES, ROOM_NAMES, theEnemy } from './names'

export const OPENING = [
  'The kingdom fell in a single night of fire, and for a hundred years its ruins were quiet.',
  'Now the ground is warm again. The dragon Ignarax has woken, and monsters guard its lair.',
  'The gate has closed behind you. Grow strong on what the labyrinth holds: the only way out is through the dragon.',
]

export const ending = (name: string): string[] => [
  'Ignarax rears up one last time, and the fire in its throat goes out.',
  `The walls stop shaking. From the ashes ${name} lifts a single scale, still warm.`,
  `Far above, the gate swings open on the dawn. The kingdom will remember ${name}.`,
]

export const DESCENT =
  'But an ember has slipped through the floor, and far below it is growing again.'

const DESCRIPTIONS: Record<RoomKind, readonly string[]> = {
  start: [
    'The gate is shut fast. A cold draught pulls at your torch, towards the dark.',
    'Rubble has sealed the way you came. Someone has scratched a tally on the wall, and stopped at three.',
    'Two stone kings guard a door that will not open again. Both have lost their heads.',
  ],
  combat: [
    'Gnawed bones crunch under your boots.',
    'Rotten banners hang over an overturned table.',
    'The garrison’s spears still stand in their rack, furred with rust.',
    'A cooking fire smokes in the corner. Its pot is best left alone.',
  ],
  treasure: [
    'The royal chest holds two things, on a balance. Lift one, and the other sinks out of reach.',
    'A dead thief points to two niches. The grille above them will fall as soon as one is emptied.',
    'Two gifts lie on an altar, under a carved warning: TAKE ONLY ONE.',
  ],
  trap: [
    'A flagstone sank under your heel, and iron jaws closed. They will not close again.',
    'You saw the wire a moment too late. The blades now hang still.',
    'The floor gave way to spikes. The pit now gapes in plain sight.',
  ],
  healing: [
    'Clear water wells up in a cracked basin. There is enough for one long drink.',
    'A marble queen weeps into her own cupped hands. She will fill them only once.',
    'Moss glows round a small, sweet spring. It can wait until you need it.',
  ],
  boss: [
    'The heap of gold breathes, and opens one eye.',
    'The pillars here have run like candle wax.',
    'Embers drift up from the throne of the last king.',
  ],
}

/** The gates below the first floor. */
const LANDINGS = [
  'You follow the ember down a hundred steps, and the stair falls in behind you.',
  'The air is hotter here, and the walls are older than the kingdom.',
  'No mason built this floor. Far off, something that you have killed before draws breath.',
]

const SPENT: Partial<Record<RoomKind, string>> = {
  treasure: 'You have made your choice. Nothing is left here but dust.',
  healing: 'The water is gone, and the stone is already drying.',
  boss: 'Ignarax lies still on its gold, and the embers are going out.',
}

export function describeRoom({ room, enemy, floor, options }: QuestView): string {
  const { kind, variant, spent, offer } = room
  if (kind === 'start' && floor > 1) return itemAt(LANDINGS, (floor - 2) % LANDINGS.length)
  const scene = itemAt(DESCRIPTIONS[kind], variant % DESCRIPTIONS[kind].length)
  if (enemy)
    return `${scene} ${capitalised(theEnemy(enemy.kind))} bars the way. ${ENEMY_HABITS[enemy.kind]}`
  if (spent) return SPENT[kind] ?? scene
  // The rules offer no second piece of the same gear, so the room says why a card is missing.
  const owned = offer
    .filter(
      ({ item }) => !options.some(({ action }) => action.type === 'take' && action.item === item),
    )
    .map(({ item }) => `the ${ITEM_NAMES[item]}`)
  return owned.length > 0 ? `${scene} You already have ${listOf(owned, 'and')}.` : scene
}

export const namePlace = ({ floor, room }: QuestView): string =>
  `Floor ${floor} · ${ROOM_NAMES[room.kind]}`

export function describeDeath(name: string, source: Source): string {
  if (!('move' in source))
    return `${name} was killed by ${source.by === 'trap' ? 'a trap' : 'spider’s venom'}.`
  const weapons: Partial<Record<typeof source.move, string>> = {
    breath: 'Fire Breath',
    ambush: 'first arrow',
    smash: 'smash',
    chill: 'chill',
  }
  const weapon = weapons[source.move]
  return `${name} was killed by ${theEnemy(source.by)}${weapon ? `’s ${weapon}` : ''}.`
}

export function summarise({ hero, tally, map, size }: QuestView): [label: string, value: string][] {
  return [
    ['Level', String(hero.level)],
    ['Rooms explored', `${map.filter((room) => 'kind' in room).length} of ${size * size}`],
    ['Enemies slain', String(tally.slain)],
    ['Damage dealt', String(tally.dealt)],
    ['Damage taken', String(tally.taken)],
  ]
}
