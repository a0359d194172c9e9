import type { View } from '../../games/escape/rules'
import { defineGameUi } from '../common/game-ui'
import Cover from './Cover.svelte'
import Help from './Help.svelte'
import Screen from './Screen.svelte'
import Settings from './Settings.svelte'

export const escape = defineGameUi({
  id: 'escape',
  title: 'Escape',
  tagline: 'Cross the dungeon room to the gate, past a monster and a bug that move when you do.',
  Cover,
  Screen,
  Help,
  Settings,
  place: ({ title }: View) => title,
})
