import type { Game } from '../kit/game'
import { answering } from '../kit/queries'
import { ok } from '../../base/result'
import type { Event } from './events'
import { preview } from './preview'
import { facts, isClassic, progress, setupActions } from './progress'
import { nextFloor, rules } from './rules'
import {
  adventure,
  firstFloor,
  presets,
  settingsSchema,
  underNewestRules,
  type Settings,
  type Setup,
} from './setup'
import type { Action, State } from './state'
import { text } from './text'
import type { View } from './view'
import { DESCENT } from './words'

export const labyrinth: Game<Setup, State, Action, Event, View, Settings> = {
  id: 'labyrinth',
  title: 'Dragon’s Labyrinth',
  rules,
  underNewestRules,
  settingsSchema,
  presets,
  levels: [
    {
      id: 'labyrinth/classic',
      title: 'The lair of Ignarax',
      followsSettings: true,
      setup: firstFloor,
    },
    { id: 'labyrinth/adventure', title: 'Adventure', followsSettings: true, setup: adventure },
    {
      id: 'labyrinth/daily',
      title: 'The daily adventure',
      daily: true,
      // Settings are not used, so that the day's game is the same for everyone.
      setup: () => adventure(settingsSchema.parse({})),
    },
  ],
  text,
  queries: {
    preview: { answer: answering(settingsSchema, (settings) => ok(preview(firstFloor(settings)))) },
  },
  facts,
  setupActions,
  progress,
  sequel: {
    question: `${DESCENT} Descend?`,
    follows: isClassic,
    setup: nextFloor,
    name: ({ floor }) => `floor ${floor}`,
  },
}
