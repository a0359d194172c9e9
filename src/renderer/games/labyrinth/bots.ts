import { labyrinth } from './index'
import { CLASS_NAMES, sightOf } from '../../../games/labyrinth/words'
import { defineBotsUi } from '../../ui/bots-ui'
import Help from './BotHelp.svelte'

export const labyrinthBots = defineBotsUi(labyrinth, {
  Help,
  words: { attempt: 'game', win: 'slay the dragon', won: 'Won', cheer: 'The dragon is slain!' },
  classes: Object.entries(CLASS_NAMES).map(([id, name]) => ({ id, name })),
  hasBestRate: false,
  sightOf,
  // A turn lasts long enough for a blow and the enemy's answer.
  turnMs: 750,
})
