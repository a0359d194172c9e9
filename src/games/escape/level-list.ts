import type { Level } from '../kit/game'
import { CAMPAIGN } from './campaign'
import { generateRoom, type Difficulty } from './generate'
import { CLASSIC, type Room } from './room'
import { roomFileSchema } from './room-file'
import { classicRoom, type Settings } from './settings'

type EscapeLevel = Level<Room, Settings>

const endless = (difficulty: Difficulty): EscapeLevel => {
  const title = `An endless room, ${difficulty}`
  return {
    id: `escape/${difficulty}`,
    title,
    generated: true,
    setup: (_, seed) => generateRoom(title, seed, difficulty),
  }
}

export const levels: [EscapeLevel, ...EscapeLevel[]] = [
  { id: 'escape/classic', title: CLASSIC.title, followsSettings: true, setup: classicRoom },
  ...CAMPAIGN.map((file, index) => ({
    id: `escape/${index + 1}`,
    title: file.title,
    setup: () => roomFileSchema.parse(file),
  })),
  {
    id: 'escape/daily',
    title: 'The daily room',
    generated: true,
    daily: true,
    // Its own prefix, so that an endless room given the date as its seed is not the same room.
    setup: (_, date) => generateRoom('The daily room', `daily ${date}`, 'medium'),
  },
  ...(['easy', 'medium', 'hard'] as const).map(endless),
]
