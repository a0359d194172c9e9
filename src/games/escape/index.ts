import type { Game } from '../kit/game'
import { hasChance } from './enemy-moves'
import { levels } from './level-list'
import { queries } from './queries'
import type { Room } from './room'
import { compileRoom, roomFileSchema } from './room-file'
import { rules, type Action, type Event, type State, type View } from './rules'
import { presets, settingsSchema, type Settings } from './settings'
import { winChance } from './solver/odds'
import { inspect } from './solver/vet'
import { facts, progress, type Progress } from './stars'
import { text } from './text'

export const escape: Game<Room, State, Action, Event, View, Settings> = {
  id: 'escape',
  title: 'Escape',
  rules,
  settingsSchema,
  presets,
  levels,
  levelFormat: { schema: roomFileSchema, compile: compileRoom },
  text,
  queries,
  odds: winChance,
  inspect,
  hasChance,
  // An undo shows how the dice will fall. Where there are none, it shows nothing that thought could not.
  aids: { costRecord: ({ room }) => hasChance(room) },
  facts,
  progress,
  starsIn: (earned, level) => (earned as Progress).records[level]?.stars.length ?? 0,
}
