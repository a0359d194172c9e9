import type { Progress } from '../../../games/labyrinth/progress'
import type { View } from '../../../games/labyrinth/view'
import {
  describeEvent,
  describeFacts,
  describeProgress,
  describeStep,
  namePlace,
  surveyBoard,
} from '../../../games/labyrinth/words'
import { defineGameUi } from '../../ui/game-ui'
import { CHOICES, CONTROLS } from './controls'
import Cover from './Cover.svelte'
import Help from './Help.svelte'
import { MODES, suggestMode } from './modes'
import Screen from './Screen.svelte'
import Settings from './Settings.svelte'
import { sounds } from './sounds'
import Stage from './Stage.svelte'

export const labyrinth = defineGameUi({
  id: 'labyrinth',
  title: 'Dragon’s Labyrinth',
  tagline: 'Choose a class, grow strong on what the ruins hold, and slay the dragon Ignarax.',
  sequelName: 'Deeper floor',
  Cover,
  Screen,
  modes: { all: Object.values(MODES), suggest: suggestMode },
  Help,
  controls: [...Object.values(CONTROLS), ...CHOICES],
  sounds,
  Settings,
  replay: { Stage, turnMs: 1100, describeEvent },
  describeStep,
  surveyBoard,
  describeFacts,
  place: (view: View) => (view.stage === 'quest' ? namePlace(view) : 'At the gate'),
  describeProgress: (progress) => describeProgress(progress as Progress),
})
