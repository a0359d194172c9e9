import type { View } from '../../../games/escape/rules'
import type { Progress } from '../../../games/escape/stars'
import {
  describeEvent,
  describeFacts,
  describeProgress,
  describeStep,
  surveyBoard,
} from '../../../games/escape/words'
import { defineGameUi } from '../../ui/game-ui'
import { CONTROLS } from './controls'
import Cover from './Cover.svelte'
import Help from './Help.svelte'
import Lobby from './Lobby.svelte'
import Screen from './Screen.svelte'
import Settings from './Settings.svelte'
import { sounds } from './sounds'
import Stage from './Stage.svelte'

export const escape = defineGameUi({
  id: 'escape',
  title: 'Escape',
  tagline: 'Think your way out of a dungeon, with crates, pits and enemies that move when you do.',
  Cover,
  Screen,
  lobby: { name: 'Rooms', usualLevel: 'the classic room', Page: Lobby },
  Help,
  controls: Object.values(CONTROLS),
  sounds,
  Settings,
  replay: { Stage, turnMs: 450, describeEvent },
  describeStep,
  surveyBoard,
  describeFacts,
  place: ({ title }: View) => title,
  describeProgress: (progress) => describeProgress(progress as Progress),
})
