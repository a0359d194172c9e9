import { escape } from './index'
import { sightOf } from '../../../games/escape/words'
import { defineBotsUi } from '../../ui/bots-ui'
import Help from './BotHelp.svelte'

export const escapeBots = defineBotsUi(escape, {
  Help,
  words: { attempt: 'game', win: 'escape', won: 'Escaped', cheer: 'Escaped!' },
  classes: [],
  hasBestRate: true,
  sightOf,
  turnMs: 400,
})
