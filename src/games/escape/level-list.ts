import type { Level } from '../kit/game'
import { endlessRoom, generateRoom } from './generator'
import { CLASSIC, type Room } from './room'
import { classicRoom, type Settings } from './settings'
import { CLASSIC_LEVEL, DAILY_LEVEL, ENDLESS_LEVELS, endlessTitle } from './words/levels'

type EscapeLevel = Level<Room, Settings>

const endless = ({ id, difficulty }: (typeof ENDLESS_LEVELS)[number]): EscapeLevel => ({
  id,
  title: endlessTitle(difficulty),
  generated: true,
  setup: (_, seed) => endlessRoom(difficulty, seed),
})

export const levels: [EscapeLevel, ...EscapeLevel[]] = [
  { id: CLASSIC_LEVEL, title: CLASSIC.title, followsSettings: true, setup: classicRoom },
  {
    id: DAILY_LEVEL,
    title: 'The daily room',
    generated: true,
    daily: true,
    // Its own prefix, so that an endless room given the date as its seed is not the same room.
    setup: (_, date) => generateRoom('The daily room', `daily ${date}`, 'medium'),
  },
  ...ENDLESS_LEVELS.map(endless),
]
