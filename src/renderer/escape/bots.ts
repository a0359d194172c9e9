import type { Event, View } from '../../games/escape/rules'
import { describeStep, sightOf, surveyBoard } from '../../games/escape/words'
import { defineCourseUi } from '../common/course-ui'
import Help from './BotHelp.svelte'
import Cover from './Cover.svelte'
import { sounds } from './sounds'
import Stage from './Stage.svelte'

const TURN_MS = 400

export const escapeBots = defineCourseUi<View, Event>({
  id: 'escape',
  title: 'Escape',
  tagline: 'Write a bot that finds its own way out.',
  Cover,
  Help,
  Stage,
  words: { attempt: 'game', win: 'escape', won: 'Escaped', cheer: 'Escaped!' },
  bots: {
    classes: [],
    hasBestRate: true,
    examples: async () => (await import('./examples')).examples,
    sightOf,
  },
  sounds,
  describe: describeStep,
  surveyBoard,
  durationOf: () => TURN_MS,
})
