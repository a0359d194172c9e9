import { itemAt } from '../../../base/lists'
import { listOf } from '../../../base/words'
import type { Source } from '../events'
import type { RoomKind } from '../layout'
import type { QuestView } from '../view'
import { describeDilemma, nameDilemma } from './dilemmas'
import {
  capitalised,
  describeHabit,
  ENEMY_NAMES,
  ITEM_NAMES,
  nameMove,
  ROOM_NAMES,
  theEnemy,
} from './names'
import { PLACE_WORDS } from './places'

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
  elite: [
    'Trophies hang on every wall, and there is a bare hook at about your height.',
    'Whatever lives here has taken the best of the plunder, and kept it.',
  ],
  event: ['The candles have burnt down, and the room has nothing more to offer.'],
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

function describeScene({ room: { kind, variant, spent }, floor, place }: QuestView): string {
  const variantOf = (scenes: readonly string[]) => itemAt(scenes, variant % scenes.length)
  if (place) {
    const { arrival, fights, hall } = PLACE_WORDS[place]
    if (kind === 'start') return arrival
    if (kind === 'combat') return variantOf(fights)
    if (kind === 'boss') return spent ? hall.after : hall.before
    if (kind === 'trap') return 'The trap has done its worst, and the doors stand open.'
  }
  if (kind === 'start' && floor > 1) return itemAt(LANDINGS, (floor - 2) % LANDINGS.length)
  return (spent ? SPENT[kind] : undefined) ?? variantOf(DESCRIPTIONS[kind])
}

function describeGuards({ enemies, adventure }: QuestView): string {
  const kinds = [...new Set(enemies.map(({ kind }) => kind))]
  const habit = (kind: (typeof kinds)[number]) => describeHabit(kind, adventure)
  if (kinds.length > 1) return kinds.map((kind) => `${ENEMY_NAMES[kind]}: ${habit(kind)}`).join(' ')
  const kind = itemAt(kinds, 0)
  const who =
    enemies.length > 1 ? `Two ${ENEMY_NAMES[kind]}s bar` : `${capitalised(theEnemy(kind))} bars`
  return `${who} the way. ${habit(kind)}`
}

export function describeRoom(view: QuestView): string {
  const { room, enemy, dilemma, options, perkOffer } = view
  const scene = (dilemma && describeDilemma(dilemma.id)) || describeScene(view)
  if (enemy) return `${scene} ${describeGuards(view)}`
  if (perkOffer.length > 0) return 'You have learned something down here. Choose a perk.'
  // The rules offer no second piece of the same gear, so the room says why a card is missing.
  const owned = room.offer
    .filter(
      ({ item }) => !options.some(({ action }) => action.type === 'take' && action.item === item),
    )
    .map(({ item }) => `the ${ITEM_NAMES[item]}`)
  return owned.length > 0 ? `${scene} You already have ${listOf(owned, 'and')}.` : scene
}

export function nameRoom({ room, place, dilemma }: QuestView): string {
  if (place && room.kind === 'start') return PLACE_WORDS[place].name
  if (place && room.kind === 'boss') return PLACE_WORDS[place].hall.name
  return dilemma && room.kind !== 'healing' ? nameDilemma(dilemma.id) : ROOM_NAMES[room.kind]
}

export const namePlace = (view: QuestView): string => `Floor ${view.floor} · ${nameRoom(view)}`

const HAZARDS = { trap: 'a trap', poison: 'venom', burn: 'burns', price: 'a price in blood' }

const WEAPONS = new Map([
  ['attack', ''],
  ['strike', ''],
  ['ambush', 'first arrow'],
  ['shoot', 'arrow'],
  ['breath', 'Fire Breath'],
  ['venom', 'bite'],
  ['drain', 'bite'],
])

/** Such as `the Ogre’s smash`. */
export function nameCause(source: Source): string {
  if (!('move' in source)) return HAZARDS[source.by]
  const weapon = WEAPONS.get(source.move) ?? nameMove(source.move).toLowerCase()
  return `${theEnemy(source.by)}${weapon && `’s ${weapon}`}`
}

export const describeDeath = (name: string, source: Source): string =>
  `${name} was killed by ${nameCause(source)}.`

export function summarise(view: QuestView): [label: string, value: string][] {
  const { hero, tally, map, size, adventure, floor, lastFloor } = view
  return [
    ['Level', String(hero.level)],
    adventure
      ? ['Floor', `${floor} of ${lastFloor}`]
      : ['Rooms explored', `${map.filter((room) => 'kind' in room).length} of ${size * size}`],
    ['Enemies slain', String(tally.slain)],
    ['Damage dealt', String(tally.dealt)],
    ['Damage taken', String(tally.taken)],
  ]
}
