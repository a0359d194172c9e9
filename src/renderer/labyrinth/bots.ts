import type { Event } from '../../games/labyrinth/events'
import type { QuestView } from '../../games/labyrinth/view'
import { CLASS_NAMES, describeStep, sightOf, surveyBoard } from '../../games/labyrinth/words'
import { defineCourseUi } from '../common/course-ui'
import Help from './BotHelp.svelte'
import Cover from './Cover.svelte'
import { sounds } from './sounds'
import Stage from './Stage.svelte'

/** Long enough for a blow and the enemy's answer. */
const TURN_MS = 750

export const labyrinthBots = defineCourseUi<QuestView, Event>({
  id: 'labyrinth',
  title: 'Dragon’s Labyrinth',
  tagline: 'Write a bot that slays the dragon.',
  Cover,
  Help,
  Stage,
  words: { attempt: 'game', win: 'slay the dragon', won: 'Won', cheer: 'The dragon is slain!' },
  bots: {
    classes: Object.entries(CLASS_NAMES).map(([id, name]) => ({ id, name })),
    hasBestRate: false,
    examples: async () => (await import('./examples')).examples,
    sightOf,
  },
  sounds,
  describe: describeStep,
  surveyBoard,
  durationOf: () => TURN_MS,
})
