import type { Place } from '../ids'

interface PlaceWords {
  readonly name: string
  readonly arrival: string
  readonly fights: readonly string[]
  /** The boss's room: its name, and how it looks before and after the fight. */
  readonly hall: { readonly name: string; readonly before: string; readonly after: string }
}

/** The prose of Adventure's floors. */
export const PLACE_WORDS: Record<Place, PlaceWords> = {
  warren: {
    name: 'The Goblin Warren',
    arrival:
      'The gate is shut fast. These were the castle’s cellars, until something smaller and louder moved in.',
    fights: [
      'A cooking fire smokes in the corner. Its pot is best left alone.',
      'Rotten banners hang over an overturned table.',
      'Every barrel here has been broached, and most have been slept in.',
    ],
    hall: {
      name: 'The Barrel Throne',
      before: 'A throne of barrels creaks under a crown three sizes too big.',
      after: 'The crown rolls away, and comes to rest at the top of a stair.',
    },
  },
  crypt: {
    name: 'The Kings’ Crypt',
    arrival: 'The stair ends in cold and candlelight. Nobody has been down to light the candles.',
    fights: [
      'The lids of these tombs were pushed off from inside.',
      'Skulls watch from their niches. One of them looks away.',
      'The mist is up to your knees, and something in it is keeping pace.',
    ],
    hall: {
      name: 'The Last Vigil',
      before: 'One knight has never left his post, and has never been told that the king is dead.',
      after: 'The blue fire leaves his eyes. Behind the tomb that he guarded, steps go down.',
    },
  },
  grotto: {
    name: 'The Glowing Grotto',
    arrival: 'No mason built this floor. You put out your torch, since the walls are brighter.',
    fights: [
      'Mushrooms as tall as oaks drip light into a black pool.',
      'Silk hangs in ropes from the roof. Some of the bundles still twitch.',
      'The ground is soft here, and sighs when you step on it.',
    ],
    hall: {
      name: 'The Nest',
      before: 'What you took for the roof unfolds its legs.',
      after: 'The webs sag and part. Hot air rises from the shaft that they hid.',
    },
  },
  forge: {
    name: 'The Sunken Forge',
    arrival:
      'The hammers never stopped. Somebody down here is making armour, in a very large size.',
    fights: [
      'Molten iron creeps along a channel in the floor.',
      'Chains as thick as your waist go up into the smoke.',
      'A gear the size of a mill turns one tooth, and waits.',
    ],
    hall: {
      name: 'The Great Furnace',
      before: 'The furnace stands up.',
      after: 'The iron ticks as it cools. Where the giant sat, a stair glows red.',
    },
  },
  lair: {
    name: 'The Dragon’s Lair',
    arrival: 'Coins slide under your boots. Far off, something draws a breath that goes on and on.',
    fights: [
      'The pillars here have run like candle wax.',
      'Broken eggshells lie about, each as thick as a shield.',
      'Someone has swept the ash into a pattern, and knelt in it.',
    ],
    hall: {
      name: 'The Hoard',
      before: 'The heap of gold breathes, and opens one eye.',
      after: 'Ignarax lies still on its gold, and the embers are going out.',
    },
  },
}
