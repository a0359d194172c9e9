import { rowsOf, type DilemmaId } from '../ids'
import type { Bargain } from '../tables/schema'
import { capitalised, ITEM_NAMES, nameLoot, nameOf, signed } from './names'
import { describeGift } from './statuses'

const SCENES: Record<DilemmaId, string> = {
  'swinging-blades':
    'The doors slam. Blades drop from the roof and begin to swing, and the lever is on the far side.',
  'choking-gas':
    'The doors slam, and green smoke rolls from the mouths of the carvings. Someone else died here, holding a satchel.',
  'falling-gate':
    'A flagstone sinks. Ahead, a ton of iron begins to grind down across the only way on.',
  'spiked-pit':
    'The floor falls away behind you and before. Far down among the spikes lies an explorer’s pack.',
  'fire-runes':
    'Runes kindle in a ring about your feet. They would like to be carried out of here, on someone’s skin.',
  'blood-altar':
    'The altar is warm, and has a groove worn in it. It knows things, and it is thirsty.',
  'ghostly-smith': 'A dead smith still works a cold anvil. He has no iron but what you bring him.',
  'wounded-knight':
    'A knight sits against the wall, holding her side. Her flask has rolled just out of her reach.',
  'goblin-pedlar':
    '“No stabbing! Only shopping!” The goblin opens his coat. He does not take gold.',
  'whispering-tome': 'A chained book turns its own pages. The further it goes, the worse they get.',
  'strange-mushrooms':
    'Two mushrooms grow from one helmet. A rat has tried both, and seems to have opinions.',
  'abandoned-camp':
    'A bedroll, a sewing kit, and a fire with an hour left in it. There is time for one thing.',
  'black-mirror':
    'The one in the mirror is older than you, and much more dangerous. It holds out a hand.',
  'old-duellist': 'An old man has waited forty years for a pupil. He does not own a blunt sword.',
  'troll-stew':
    'The pot is as big as a bath, and its owner is out. It smells better than it should.',
  'caged-imp': 'An imp swings in a birdcage, with a contract already drawn up. Its tail is alight.',
  'last-kings-tomb': 'The last king lies in fine armour, with an empty cup on his chest.',
}

export const describeDilemma = (id: DilemmaId): string =>
  (Object.hasOwn(SCENES, id) && SCENES[id]) || ''

export const nameDilemma = (id: DilemmaId): string => nameOf(id).replace('Kings', 'King’s')

/** Such as `Run through`. */
export const nameAnswer = (id: string): string => capitalised(id.replaceAll('-', ' '))

/** What an answer costs and gives, besides the hero's four figures. */
export function describeBargain({ pay, gain, experience, perk, statuses = {} }: Bargain): string[] {
  const gifts = rowsOf(statuses).map(([status, amount]) => describeGift(status, amount))
  return [
    pay && `Costs a ${ITEM_NAMES[pay]}`,
    gain && `Gain ${gain.count > 1 ? '' : 'a '}${nameLoot(gain)}`,
    experience && `Gain ${experience} experience`,
    perk && 'Choose a perk',
    gifts.length > 0 && `Next fight: ${gifts.join(', ')}`,
  ].filter((line) => typeof line === 'string')
}

/** The rest of what it costs and gives, for an answer that the hero cannot pay for. */
export function describeFigures({ health, maxHealth, attack, defence }: Bargain): string[] {
  return rowsOf({ Health: health, Maximum: maxHealth, Attack: attack, Defence: defence }).flatMap(
    ([name, change]) => (change ? `${name} ${signed(change)}` : []),
  )
}
